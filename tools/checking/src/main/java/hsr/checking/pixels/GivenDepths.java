package hsr.checking.pixels;

import hsr.io.ArrayImage;
import hsr.io.DepthKind;
import hsr.model.BadInputException;
import hsr.model.DepthRange;
import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.geometry.DepthGauge;
import hsr.model.geometry.SightLines;
import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A renderer's depths, turned into those of a {@link DepthScale}. */
final class GivenDepths {
    /** Our own depths are rounded too. */
    private static final double OWN_PRECISION = 0x1p-44;

    /** A distance this many times that of the farthest vertex is no face's, whatever the rounding. */
    private static final double BEYOND_THE_SCENE = 1 + 0x1p-6;

    /** A matrix of floats holds the distance of its far plane only to about this share. */
    private static final double FAR_PLANE_ROUNDING = 0x1p-10;

    /** And only to about this much in {@code z / w}, which is more under a close near plane. */
    private static final double FAR_DEPTH_ROUNDING = 0x1p-21;

    /** A value stands for all depths from {@code least} to {@code most}, since it was rounded to be stored. */
    record Reading(double least, double most, boolean mayBeBackground) {}

    private static final Reading NOTHING = new Reading(Double.NaN, Double.NaN, true);

    private final ArrayImage image;
    private final Convention convention;
    private final DepthRange range;
    private final DepthScale scale;
    private final SightLines lines;

    private final View view;
    private final @Nullable IntBinaryOperator ids;
    private final double beyondScene;

    /** The least depth that can only mean that nothing is seen. */
    private final double backgroundDepth;

    private @Nullable OptionalDouble clearValue;

    GivenDepths(ArrayImage image, Convention convention, GroundTruth truth, @Nullable IntBinaryOperator ids) {
        if (image.array().precision() == 0 && convention.depthScale().isEmpty()) {
            throw new BadInputException(
                            "depths must be floats, or come with a --depth-scale, such as 1000 for millimetres in a scene of metres")
                    .in(image.array().source());
        }
        this.image = image;
        this.convention = convention;
        this.ids = ids;
        view = truth.view();
        range = view.depthRange();
        scale = truth.scale();
        lines = scale.lines();
        beyondScene = beyond(truth.scene());
        backgroundDepth = scale.planes().farIsGiven() ? lines.farDepth() : beyondScene;
    }

    private double beyond(Scene scene) {
        double farthest = IntStream.range(0, 3 * scene.triangleCount())
                .mapToDouble(corner -> scale.distanceOf(scene.position(scene.vertex(corner / 3, corner % 3))))
                .max()
                .orElse(0);
        return scale.depthAt(0, 0, farthest > 0 ? farthest * BEYOND_THE_SCENE : farthest / BEYOND_THE_SCENE);
    }

    boolean areWhole() {
        return image.array().precision() == 0;
    }

    Reading at(int column, int row) {
        double stored = image.get(column, row, convention.flipY());
        boolean isWhole = areWhole();
        boolean isDistance = isDistance();
        boolean isEyeDistance = isDistance && !lines.isParallel();
        // The depths of distances on both sides of the eye would span every face.
        if ((isWhole && stored == 0) || (isEyeDistance && stored <= 0)) {
            return NOTHING;
        }
        double lastPlace = isWhole ? 1 : Math.scalb(image.array().precision(), Math.getExponent(stored));
        double value = stored / convention.depthScale().orElse(1);
        double ownShare = OWN_PRECISION + (isEyeDistance ? DepthGauge.ACCURACY : 0);
        double step = Math.max(lastPlace / convention.depthScale().orElse(1), Math.abs(value) * ownShare);
        double depth = depthOf(value, column, row);
        double one = depthOf(value - step, column, row);
        double other = depthOf(value + step, column, row);
        double own = isEyeDistance ? OWN_PRECISION * Math.abs(depth) : OWN_PRECISION + lines.depthError(depth);
        boolean mayBeBackground = !Double.isFinite(value)
                || (isDistance && value <= 0)
                || Math.abs(stored - convention.depthBackground().orElse(Double.NaN)) <= (isWhole ? 0 : lastPlace / 2)
                || depthOf(isDistance ? value + FAR_PLANE_ROUNDING * Math.abs(value) : value, column, row)
                        >= backgroundDepth
                || (hasBackgroundId(column, row)
                        && (isRoundedFarPlane(value, Math.max(one, other), column, row) || isCleared(stored)));
        return new Reading(Math.min(one, other) - own, Math.max(one, other) + own, mayBeBackground);
    }

    private boolean isDistance() {
        return convention.depthKind() == DepthKind.Z || convention.depthKind() == DepthKind.RANGE;
    }

    private boolean hasBackgroundId(int column, int row) {
        return ids != null && ids.applyAsInt(column, row) == IdImage.NOTHING;
    }

    /** Alone, such a value could be a surface's. A buffer of ranges is cleared to the far plane's axial distance. */
    private boolean isRoundedFarPlane(double value, double most, int column, int row) {
        double depth = isDistance() ? scale.depthAt(column, row, value + FAR_PLANE_ROUNDING * Math.abs(value)) : most;
        return depth >= backgroundDepth || (depth >= beyondScene && depth >= backgroundDepth - FAR_DEPTH_ROUNDING);
    }

    /**
     * A usual value to clear a buffer to is a surface's depth too, so it counts only if the buffer was cleared to it.
     */
    private boolean isCleared(double stored) {
        boolean isUsual =
                stored == 0 || stored == image.array().minusOne() || (stored == 1 && !isDistance() && !areWhole());
        return isUsual && stored == clearValue().orElse(Double.NaN);
    }

    /** The value under most background ids, if it is no mark of nothing. */
    OptionalDouble unknownClearValue() {
        return clearValue().stream()
                .filter(value -> backgroundSamples()
                        .filter(sample -> storedAt(sample) == value)
                        .filter(sample -> !at(sample % view.columns(), sample / view.columns()).mayBeBackground)
                        .skip(SampledHints.FEWEST_ERRORS - 1)
                        .findAny()
                        .isPresent())
                .findFirst();
    }

    /** If one value is under most background ids, it is their median. */
    private OptionalDouble clearValue() {
        if (clearValue == null) {
            double[] values =
                    backgroundSamples().mapToDouble(this::storedAt).sorted().toArray();
            double median = values.length == 0 ? Double.NaN : values[values.length / 2];
            long count = Arrays.stream(values).filter(value -> value == median).count();
            clearValue = 2 * count > values.length ? OptionalDouble.of(median) : OptionalDouble.empty();
        }
        return clearValue;
    }

    private IntStream backgroundSamples() {
        return IntStream.range(0, view.columns() * view.rows())
                .filter(sample -> hasBackgroundId(sample % view.columns(), sample / view.columns()));
    }

    private double storedAt(int sample) {
        return image.get(sample % view.columns(), sample / view.columns(), convention.flipY());
    }

    private double depthOf(double value, int column, int row) {
        return switch (convention.depthKind()) {
            case NDC -> range.direction() * value - lines.origin();
            case WINDOW -> range.direction() * (range == DepthRange.OPENGL ? 2 * value - 1 : value) - lines.origin();
            case Z -> scale.depthAt(column, row, value);
            case RANGE -> scale.depthAt(column, row, value / scale.rangePerDistance(column, row));
        };
    }
}
