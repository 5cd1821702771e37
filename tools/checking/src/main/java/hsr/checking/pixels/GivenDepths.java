package hsr.checking.pixels;

import hsr.io.ArrayImage;
import hsr.io.DepthImage;
import hsr.io.DepthKind;
import hsr.io.SurfaceImage;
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

/** A renderer's depths, turned into those of a {@link DepthScale}. Threads may share it. */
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
    private final Scene scene;
    private final double depthScale;
    private final boolean isDistance;
    private final boolean isEyeDistance;

    /** What a value's last place is, in those of a double of its size; 0 for whole numbers. */
    private final double coarseness;

    // Each takes a pass over the scene or the image, so it waits until it is needed. Threads may race; they store equal
    // values.
    private @Nullable Double beyondScene;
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
        scene = truth.scene();
        depthScale = convention.depthScale().orElse(1);
        isDistance = convention.depthKind() == DepthKind.Z || convention.depthKind() == DepthKind.RANGE;
        isEyeDistance = isDistance && !lines.isParallel();
        coarseness = image.array().precision() / Math.ulp(1.0);
    }

    private double beyondScene() {
        Double known = beyondScene;
        if (known == null) {
            double farthest = IntStream.range(0, 3 * scene.triangleCount())
                    .mapToDouble(corner -> scale.distanceOf(scene.position(scene.vertex(corner / 3, corner % 3))))
                    .max()
                    .orElse(0);
            known = scale.depthAt(0, 0, farthest > 0 ? farthest * BEYOND_THE_SCENE : farthest / BEYOND_THE_SCENE);
            beyondScene = known;
        }
        return known;
    }

    /** The least depth that can only mean that nothing is seen. */
    private double backgroundDepth() {
        return scale.planes().farIsGiven() ? lines.farDepth() : beyondScene();
    }

    boolean areWhole() {
        return coarseness == 0;
    }

    Reading at(int column, int row) {
        double stored = image.get(column, row, convention.flipY());
        if (isNoDepth(stored)) {
            return NOTHING;
        }
        double value = stored / depthScale;
        double step = stepOf(stored, value);
        double depth = depthOf(value, column, row);
        double one = depthOf(value - step, column, row);
        double other = depthOf(value + step, column, row);
        double own = isEyeDistance ? OWN_PRECISION * Math.abs(depth) : OWN_PRECISION + lines.depthError(depth);
        return new Reading(
                Math.min(one, other) - own, Math.max(one, other) + own, mayBeBackground(stored, column, row));
    }

    /** The depths of distances on both sides of the eye would span every face. */
    private boolean isNoDepth(double stored) {
        return (areWhole() && stored == 0) || (isEyeDistance && stored <= 0);
    }

    private double lastPlaceOf(double stored) {
        return areWhole() ? 1 : coarseness * Math.ulp(stored);
    }

    /** How far the value may be from the one that it stands for. */
    private double stepOf(double stored, double value) {
        double ownShare = OWN_PRECISION + (isEyeDistance ? DepthGauge.ACCURACY : 0);
        return Math.max(lastPlaceOf(stored) / depthScale, Math.abs(value) * ownShare);
    }

    boolean mayBeBackground(double stored, int column, int row) {
        double value = stored / depthScale;
        return !Double.isFinite(value)
                || isNoDepth(stored)
                || (isDistance && value <= 0)
                || Math.abs(stored - convention.depthBackground().orElse(Double.NaN))
                        <= (areWhole() ? 0 : lastPlaceOf(stored) / 2)
                || depthOf(isDistance ? value + FAR_PLANE_ROUNDING * Math.abs(value) : value, column, row)
                        >= backgroundDepth()
                || (hasBackgroundId(column, row) && (isRoundedFarPlane(stored, column, row) || isCleared(stored)));
    }

    void getRow(int row, double[] stored) {
        image.getRow(row, convention.flipY(), stored);
    }

    /** The exact image's depths, of the same kind as these. */
    DepthImage asTheyShouldBe(SurfaceImage exact) {
        return new DepthImage(exact, convention.depthKind(), scale.planes().nearDistance());
    }

    /**
     * True only if the {@link Reading} of a stored value holds the true depth, given that one {@link #asTheyShouldBe}.
     * The gauge's error comes off the step for a distance from the eye, and a reading is wider by it for all else. An
     * eighth of our own precision covers the roundings between the two.
     */
    boolean isCertainly(double stored, double measured) {
        double value = stored / depthScale;
        double doubt = OWN_PRECISION / 8 * (Math.abs(value) + Math.abs(measured))
                + (isEyeDistance ? DepthGauge.ACCURACY * measured : 0);
        double room = stepOf(stored, value) - doubt + (isDistance ? 0 : OWN_PRECISION / 4);
        return Math.abs(value - measured) <= room && !isNoDepth(stored);
    }

    private boolean hasBackgroundId(int column, int row) {
        return ids != null && ids.applyAsInt(column, row) == IdImage.NOTHING;
    }

    /** Alone, such a value could be a surface's. A buffer of ranges is cleared to the far plane's axial distance. */
    private boolean isRoundedFarPlane(double stored, int column, int row) {
        double value = stored / depthScale;
        double step = stepOf(stored, value);
        double depth = isDistance
                ? scale.depthAt(column, row, value + FAR_PLANE_ROUNDING * Math.abs(value))
                : Math.max(depthOf(value - step, column, row), depthOf(value + step, column, row));
        return depth >= backgroundDepth()
                || (depth >= backgroundDepth() - FAR_DEPTH_ROUNDING && depth >= beyondScene());
    }

    /**
     * A usual value to clear a buffer to is a surface's depth too, so it counts only if the buffer was cleared to it.
     */
    private boolean isCleared(double stored) {
        boolean isUsual =
                stored == 0 || stored == image.array().minusOne() || (stored == 1 && !isDistance && !areWhole());
        return isUsual && stored == clearValue().orElse(Double.NaN);
    }

    /** The value under most background ids, if it is no mark of nothing. */
    OptionalDouble unknownClearValue() {
        return clearValue().stream()
                .filter(Double::isFinite)
                .filter(value -> backgroundSamples()
                        .filter(sample -> storedAt(sample) == value)
                        .filter(sample -> !at(sample % view.columns(), sample / view.columns()).mayBeBackground)
                        .skip(SampledHints.FEWEST_ERRORS - 1)
                        .findAny()
                        .isPresent())
                .findFirst();
    }

    /** The value under most background ids, by Boyer and Moore's majority vote. */
    private OptionalDouble clearValue() {
        OptionalDouble known = clearValue;
        if (known == null) {
            double[] values = backgroundSamples().mapToDouble(this::storedAt).toArray();
            double leader = Double.NaN;
            int lead = 0;
            for (double value : values) {
                leader = lead == 0 ? value : leader;
                lead += lead == 0 || value == leader ? 1 : -1;
            }
            double candidate = leader;
            long count =
                    Arrays.stream(values).filter(value -> value == candidate).count();
            known = 2 * count > values.length ? OptionalDouble.of(candidate) : OptionalDouble.empty();
            clearValue = known;
        }
        return known;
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
