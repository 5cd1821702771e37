package hsr.io;

import hsr.io.read.Source;
import hsr.model.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads and writes a view's 16 numbers, row by row. */
public final class Matrices {
    /** What NumPy, PyTorch and JSON print around the numbers is passed over, and so are comments. */
    private static final Pattern NOT_A_NUMBER =
            Pattern.compile("#.*|(?:array|tensor|matrix)\\(|dtype=[\\w.]+|[\\s\\h,;()\\[\\]\"\uFEFF]");

    private Matrices() {}

    /** One from a text file; or one or a batch from one of {@link ArrayFiles}. */
    public static List<double[]> read(Path file) {
        if (ArrayFiles.isArray(file)) {
            return fromArray(ArrayFiles.read(file, "matrix"), file);
        }
        try (Source source = Source.open(file, share -> {})) {
            source.refuseUtf16();
            return List.of(parse(new String(source.content().readAllBytes(), StandardCharsets.UTF_8)));
        } catch (BadInputException e) {
            throw e.in(file);
        } catch (IOException e) {
            throw FileFaults.of(file, e);
        }
    }

    private static List<double[]> fromArray(NpyArray array, Path file) {
        int count = array.shape().size() == 3 && !array.hasShape(4, 4)
                ? array.shape().get(0)
                : 1;
        if (count == 0 || (!array.hasShape(count, 4, 4) && !array.hasShape(16))) {
            throw new BadInputException(
                            "a matrix needs the shape (4, 4), or (N, 4, 4) for a batch, not " + array.shapeText())
                    .in(file);
        }
        return IntStream.range(0, array.hasShape(16) ? 1 : count)
                .mapToObj(k -> IntStream.range(16 * k, 16 * k + 16)
                        .mapToDouble(array::get)
                        .toArray())
                .toList();
    }

    public static double[] parse(String text) {
        double[] matrix = NOT_A_NUMBER
                .splitAsStream(text)
                .filter(word -> !word.isEmpty())
                .mapToDouble(Numbers::finite)
                .toArray();
        if (matrix.length != 16) {
            throw new BadInputException("a matrix needs 16 numbers, not " + matrix.length);
        }
        return matrix;
    }

    /** The text that {@link #parse} reads back as the same doubles. */
    public static String format(double[] matrix) {
        return Arrays.stream(matrix).mapToObj(Double::toString).collect(Collectors.joining(","));
    }
}
