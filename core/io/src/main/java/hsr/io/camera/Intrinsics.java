package hsr.io.camera;

import hsr.io.Size;
import hsr.model.BadInputException;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A camera's K and its lens. The centre counts pixels from the picture's corner, so the first pixel's is at 0.5. */
public record Intrinsics(double fx, double fy, double skew, double cx, double cy, Lens lens) {
    private static final String FORM = "K must be [[fx, s, cx], [0, fy, cy], [0, 0, 1]] with fx and fy positive";

    public Intrinsics {
        if (!(fx > 0 && fy > 0)) {
            throw new BadInputException("the focal length must be positive");
        }
        if (!Double.isFinite(fx + fy + skew + cx + cy)) {
            throw new BadInputException("K must be finite");
        }
    }

    /**
     * From a K of 3x3 numbers, row by row, which may be padded to 4x4.
     *
     * @param pixelCentre the coordinate that K gives the first pixel's centre
     */
    public static Intrinsics of(double[] matrix, double pixelCentre, Lens lens) {
        double[] k = matrix.length == 16 ? unpadded(matrix) : matrix;
        if (k.length != 9 || k[3] != 0 || k[6] != 0 || k[7] != 0 || k[8] != 1 || k[0] <= 0 || k[4] <= 0) {
            throw new BadInputException(FORM);
        }
        return new Intrinsics(k[0], k[4], k[1], k[2] - pixelCentre + 0.5, k[5] - pixelCentre + 0.5, lens);
    }

    /** For the same picture, stretched to another size. */
    Intrinsics resized(Size from, Size to) {
        double across = (double) to.across() / from.across();
        double down = (double) to.down() / from.down();
        return new Intrinsics(fx * across, fy * down, skew * across, cx * across, cy * down, lens);
    }

    /** How far the principal point is from the middle of an image, as a share of a side. */
    double offCentreIn(Size size) {
        return Math.max(Math.abs(cx / size.across() - 0.5), Math.abs(cy / size.down() - 0.5));
    }

    boolean isCloseTo(Intrinsics other, double share) {
        return DoubleStream.of(fx - other.fx, fy - other.fy, skew - other.skew, cx - other.cx, cy - other.cy)
                .allMatch(difference -> Math.abs(difference) <= share * fx);
    }

    private static double[] unpadded(double[] k) {
        if (k[15] != 1 || IntStream.of(3, 7, 11, 12, 13, 14).anyMatch(at -> k[at] != 0)) {
            throw new BadInputException("a 4x4 K must have 0, 0, 0, 1 as its last row and its last column");
        }
        return IntStream.range(0, 9).mapToDouble(at -> k[at / 3 * 4 + at % 3]).toArray();
    }
}
