package hsr.io;

import hsr.io.read.Source;
import hsr.model.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads and writes a view's 16 numbers, row by row. */
public final class Matrices {
    /** What NumPy, PyTorch and JSON print around the numbers is passed over, and so are comments. */
    private static final Pattern NOT_A_NUMBER =
            Pattern.compile("#.*|(?:array|tensor|matrix)\\(|dtype=[\\w.]+|[\\s\\h,;()\\[\\]\"\uFEFF]");

    private Matrices() {}

    /** From a text file, or one of {@link ArrayFiles}. */
    public static double[] read(Path file) {
        if (ArrayFiles.isArray(file)) {
            return fromArray(ArrayFiles.read(file, "matrix"), file);
        }
        try (Source source = Source.open(file, share -> {})) {
            source.refuseUtf16();
            return parse(new String(source.content().readAllBytes(), StandardCharsets.UTF_8));
        } catch (BadInputException e) {
            throw e.in(file);
        } catch (IOException e) {
            throw FileFaults.of(file, e);
        }
    }

    private static double[] fromArray(NpyArray array, Path file) {
        if (!array.hasShape(4, 4) && !array.hasShape(16)) {
            throw new BadInputException("a matrix needs the shape (4, 4), not " + array.shapeText()).in(file);
        }

        double[] matrix = new double[16];
        Arrays.setAll(matrix, array::get);
        return matrix;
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
