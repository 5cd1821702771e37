package hsr.io;

import hsr.model.BadInputException;
import hsr.model.Heap;
import hsr.model.Job;
import hsr.model.View;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads and writes pictures. */
public final class Png {
    private Png() {}

    static BufferedImage read(Path file) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (InputStream in = Files.newInputStream(file);
                ImageInputStream stream = new MemoryCacheImageInputStream(in)) {
            reader.setInput(stream, true, true);
            requirePossible(reader, file);
            return reader.read(0);
        } catch (IIOException e) {
            // The reader wraps whatever is thrown while it decodes.
            Heap.rethrowShortageIn(e);
            throw new BadInputException("it is damaged, or not a PNG", e).in(file);
        } finally {
            reader.dispose();
        }
    }

    /** The reader takes memory for the whole picture before it looks at any of its data. */
    private static void requirePossible(ImageReader reader, Path file) throws IOException {
        int width = reader.getWidth(0);
        int height = reader.getHeight(0);
        int bitsEach = Arrays.stream(reader.getRawImageType(0).getSampleModel().getSampleSize())
                .sum();
        long fileBytes = Files.size(file);
        if (Files.isRegularFile(file)
                && (double) width * height * bitsEach / Byte.SIZE > ArrayBytes.MOST_INFLATION * fileBytes) {
            throw new BadInputException("it is damaged: its " + fileBytes + " bytes cannot hold the " + width + "x"
                            + height + " pixels that it claims")
                    .in(file);
        }
        try {
            View.requireWithinLimits(width, height, 1, 1);
        } catch (BadInputException e) {
            throw e.in(file);
        }
    }

    public static void write(BufferedImage picture, OutputStream out) throws IOException {
        write(picture, out, new Job());
    }

    /** The picture is RGB, or grey in 8 or 16 bits. */
    public static void write(BufferedImage picture, OutputStream out, Job job) throws IOException {
        new PngEncoder(picture).writeTo(out, job);
    }
}
