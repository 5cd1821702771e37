package hsr.io.camera;

import hsr.io.Size;
import hsr.io.read.Source;
import hsr.model.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;

/** Reads COLMAP's {@code cameras.bin} or {@code images.bin}. */
final class ColmapBinary implements ColmapReader.Part {
    private static final int BYTES_OF_A_POINT = 24;

    @FunctionalInterface
    private interface Entry {
        /** False if the file cannot be read beyond it. */
        boolean read(String place) throws IOException;
    }

    private final InputStream in;
    private final Path file;

    ColmapBinary(Source source) {
        in = source.content();
        file = source.path();
    }

    @Override
    public void readCameras(ColmapReader model) throws IOException {
        forEach("camera", place -> {
            long id = nextId();
            int number = next(Integer.BYTES).getInt();
            Size size = Calibration.sizeOf((double) nextCount(), (double) nextCount());
            Optional<ColmapModel> kind = ColmapModel.withId(number);
            if (kind.isEmpty()) {
                model.breakOff(
                        ColmapModel.unsupported("number " + number).in(place + ", past which the file cannot be read"));
                return false;
            }
            model.addCamera(
                    place, id, kind.get().name(), size, nextDoubles(kind.get().parameterCount()));
            return true;
        });
    }

    @Override
    public void readImages(ColmapReader model) throws IOException {
        forEach("image", place -> {
            nextId();
            model.addImage(place, nextDoubles(7), nextId(), nextName());
            in.skipNBytes(BYTES_OF_A_POINT * nextCount());
            return true;
        });
    }

    private void forEach(String kind, Entry entry) throws IOException {
        String place = "its header";
        try {
            long count = nextCount();
            for (long number = 1; number <= count; number++) {
                place = kind + " " + number + " of " + count;
                if (!entry.read(file.getFileName() + ": " + place)) {
                    return;
                }
            }
        } catch (EOFException e) {
            throw Source.truncated("inside " + place);
        } catch (BadInputException e) {
            throw e.in(place);
        }
        if (in.read() >= 0) {
            throw new BadInputException("it goes on after " + place + ", so it is damaged or not COLMAP's");
        }
    }

    private ByteBuffer next(int count) throws IOException {
        byte[] bytes = in.readNBytes(count);
        if (bytes.length < count) {
            throw new EOFException();
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private long nextId() throws IOException {
        return Integer.toUnsignedLong(next(Integer.BYTES).getInt());
    }

    private long nextCount() throws IOException {
        long count = next(Long.BYTES).getLong();
        if (count != (count & Integer.MAX_VALUE)) {
            throw new BadInputException(
                    Long.toUnsignedString(count) + " is too large, so the file is damaged or not COLMAP's");
        }
        return count;
    }

    private double[] nextDoubles(int count) throws IOException {
        double[] values = new double[count];
        next(Double.BYTES * count).asDoubleBuffer().get(values);
        return values;
    }

    private String nextName() throws IOException {
        ByteArrayOutputStream name = new ByteArrayOutputStream();
        for (byte letter = next(1).get(); letter != 0; letter = next(1).get()) {
            name.write(letter);
        }
        return name.toString(StandardCharsets.UTF_8);
    }
}
