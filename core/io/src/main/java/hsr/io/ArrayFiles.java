package hsr.io;

import hsr.model.BadInputException;
import java.awt.image.Raster;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * Reads an array from a {@code .npy}, {@code .npz} or {@code .png} file. {@code F.npz/NAME} is one array of several.
 */
public final class ArrayFiles {
    private static final String NPY = ".npy";
    private static final String NPZ = ".npz";
    private static final String PNG = ".png";

    private ArrayFiles() {}

    /** Whether its name says that it holds an array. */
    public static boolean isArray(Path path) {
        return Stream.of(NPY, NPZ, PNG).anyMatch(ending -> FileFaults.hasEnding(fileOf(path), ending));
    }

    /** The path itself; or the archive, if it names an array in one. */
    public static Path fileOf(Path path) {
        Path parent = path.getParent();
        return parent != null && FileFaults.hasEnding(parent, NPZ) && !Files.isDirectory(parent) ? parent : path;
    }

    /** Of an archive with several arrays, it takes the one with the usual name, unless the path names another. */
    public static NpyArray read(Path path, String usualName) {
        Path file = fileOf(path);
        try {
            if (FileFaults.hasEnding(file, NPZ)) {
                return fromArchive(file, path, usualName);
            }
            return FileFaults.hasEnding(file, PNG) ? fromPicture(file) : NpyArray.read(file);
        } catch (IOException e) {
            throw FileFaults.of(file, e);
        }
    }

    private static NpyArray fromArchive(Path file, Path path, String usualName) throws IOException {
        // ZipFile has no plain words for a file that cannot be opened.
        Files.newInputStream(file).close();
        try (ZipFile archive = new ZipFile(file.toFile())) {
            List<String> names = archive.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.endsWith(NPY))
                    .map(name -> name.substring(0, name.length() - NPY.length()))
                    .toList();
            String wanted =
                    !path.equals(file) ? path.getFileName().toString() : names.size() == 1 ? names.get(0) : usualName;
            if (!names.contains(wanted)) {
                throw new BadInputException(lackOf(wanted, names, file)).in(file);
            }
            ZipEntry entry = archive.getEntry(wanted + NPY);
            try (InputStream in = archive.getInputStream(entry)) {
                byte[] bytes = in.readAllBytes();
                CRC32 checksum = new CRC32();
                checksum.update(bytes);
                if (checksum.getValue() != entry.getCrc()) {
                    throw new ZipException("its checksum is wrong");
                }
                return NpyArray.of(bytes, file + "/" + FileFaults.printable(wanted));
            }
        } catch (IOException e) {
            throw new BadInputException("it is damaged, or not an archive from numpy.savez", e).in(file);
        }
    }

    private static String lackOf(String wanted, List<String> names, Path file) {
        return names.isEmpty()
                ? "it holds no array; write it with numpy.savez"
                : "it has no array " + FileFaults.quote(wanted) + ", but "
                        + names.stream().limit(10).map(FileFaults::quote).collect(Collectors.joining(", "))
                        + "; name one, as in " + file + "/" + FileFaults.printable(names.get(0));
    }

    private static NpyArray fromPicture(Path file) throws IOException {
        Raster samples = Png.read(file).getRaster();
        if (samples.getNumBands() != 1) {
            throw new BadInputException("it has " + samples.getNumBands()
                            + " channels; save the values as one channel of 16 bits, not as colours")
                    .in(file);
        }
        int bytesEach = samples.getSampleModel().getSampleSize(0) > Byte.SIZE ? 2 : 1;
        ByteBuffer values = ByteBuffer.allocate(Math.multiplyExact(bytesEach, samples.getWidth() * samples.getHeight()))
                .order(ByteOrder.LITTLE_ENDIAN);
        for (int value : samples.getSamples(0, 0, samples.getWidth(), samples.getHeight(), 0, (int[]) null)) {
            if (bytesEach == 2) {
                values.putShort((short) value);
            } else {
                values.put((byte) value);
            }
        }
        return NpyWriter.wrap(
                "<u" + bytesEach, samples.getWidth(), samples.getHeight(), values.array(), file.toString());
    }
}
