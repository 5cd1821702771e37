package hsr.cli;

import hsr.io.NpyArray;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.stream.IntStream;

/**
 * Files that COLMAP 3.8, OpenCV, Open3D and PyTorch3D wrote, for one scene. The frames a, b and c have their right
 * images beside them.
 */
final class CameraFiles {
    static final Path FOLDER = Path.of("src/test/resources/cameras");

    private CameraFiles() {}

    /** Runs a command on the scene. In its words, @ stands for that folder, and % for the scratch one. */
    static Invocation run(String command, String words, Path scratch) {
        Object[] rest = Arrays.stream(("@boxes.obj " + words).split(" "))
                .map(word -> word.replaceFirst("^@", Matcher.quoteReplacement(FOLDER + "/"))
                        .replaceFirst("^%", Matcher.quoteReplacement(scratch + "/")))
                .toArray();
        return Invocation.hsr(command, rest);
    }

    static double[] valuesIn(Path file) {
        NpyArray array = NpyArray.read(file);
        return IntStream.range(0, array.shape().stream().reduce(1, (a, b) -> a * b))
                .mapToDouble(array::get)
                .toArray();
    }

    /** Saves doubles in C order. */
    static void save(Path file, String shape, double[] values) throws IOException {
        byte[] header = ("{'descr': '>f8', 'fortran_order': False, 'shape': (" + shape + "), }\n")
                .getBytes(StandardCharsets.US_ASCII);
        ByteBuffer bytes = ByteBuffer.allocate(10 + header.length + 8 * values.length)
                .put("\u0093NUMPY\1\0".getBytes(StandardCharsets.ISO_8859_1))
                .put((byte) header.length)
                .put((byte) 0)
                .put(header);
        bytes.asDoubleBuffer().put(values);
        Files.write(file, bytes.array());
    }
}
