package hsr.checking.pixels;

import hsr.harness.Planes;
import hsr.harness.Shot;
import hsr.io.Text;
import hsr.model.IdImage;
import hsr.model.SamplePositions;
import hsr.model.Scene;
import hsr.model.View;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The hints that hold ids and depths together against the exact image, at a random choice of samples. */
final class SampledHints {
    static final int FEWEST_ERRORS = 3;
    static final double MOST_LEFT_UNEXPLAINED = 0.1;

    private static final int MOST_SAMPLES = 20_000;

    private final Scene scene;
    private final View view;
    private final SamplePositions positions;
    private final Planes planes;
    private final IdImage exact;
    private final Submission submission;
    private final Check check;
    private final int[] samples;

    SampledHints(Scene scene, Shot shot, IdImage exact, Submission submission) {
        this.scene = scene;
        view = shot.view();
        positions = shot.positions();
        planes = shot.planes();
        this.exact = exact;
        this.submission = submission;
        check = new Check(scene, view, positions, planes, exact, submission);
        samples = samplesOf(view);
    }

    /** In reading order; all of them in a small image. */
    static int[] samplesOf(View view) {
        int count = view.columns() * view.rows();
        return (count <= MOST_SAMPLES ? IntStream.range(0, count) : new Random(1).ints(MOST_SAMPLES, 0, count))
                .sorted()
                .toArray();
    }

    Optional<String> find(ExactImages exactImages) {
        return droppedFaces().or(this::backgroundDepth).or(() -> shiftedDepths(exactImages));
    }

    /** A renderer with a near plane of its own clips there, unless it is PyTorch3D. */
    private Optional<String> droppedFaces() {
        if (planes.nearIsGiven() && !submission.convention().isOf(KnownRenderer.PYTORCH3D)) {
            return Optional.empty();
        }
        DepthScale scale = DepthScale.of(scene, view, positions, planes);
        boolean[] reachesBehind = new boolean[scene.triangleCount()];
        for (int corner = 0; corner < 3 * scene.triangleCount(); corner++) {
            reachesBehind[corner / 3] |= scale.distanceOf(scene.position(scene.vertex(corner / 3, corner % 3))) <= 0;
        }
        IntPredicate isAffected = sample -> {
            int triangle = exact.get(sample % view.columns(), sample / view.columns());
            return triangle != IdImage.NOTHING && reachesBehind[triangle];
        };
        IntPredicate showsAnother = sample -> check.showsAnother(sample % view.columns(), sample / view.columns());
        // Such faces may cover too few samples to be among those chosen.
        int[] affected = IntStream.range(0, view.columns() * view.rows())
                .filter(isAffected)
                .limit(MOST_SAMPLES)
                .toArray();
        int[] others = Arrays.stream(samples).filter(isAffected.negate()).toArray();
        boolean fits = affected.length > 0
                && holdsForNearlyAll(affected, showsAnother)
                && holdsForNearlyAll(others, showsAnother.negate());
        return !fits
                ? Optional.empty()
                : Optional.of(
                        "The faces with a corner behind the eye are missing: the renderer seems to drop them instead of"
                                + " clipping them. In PyTorch3D, set z_clip_value in RasterizationSettings"
                                + (scale.lines().isParallel() ? "." : ", and give the same value as --near."));
    }

    private static boolean holdsForNearlyAll(int[] samples, IntPredicate test) {
        long most = (long) (MOST_LEFT_UNEXPLAINED * samples.length);
        return Arrays.stream(samples).filter(test.negate()).limit(most + 1).count() <= most;
    }

    private Optional<String> backgroundDepth() {
        return check.unknownBackgroundDepth().stream()
                .mapToObj(value -> "Most pixels with the background id have the depth "
                        + Text.plain(value == (float) value ? Double.parseDouble(Float.toString((float) value)) : value)
                        + ", which is that of a surface. If it stands for nothing, give it as --depth-background.")
                .findFirst();
    }

    private Optional<String> shiftedDepths(ExactImages exactImages) {
        if (submission.depths().isEmpty() || exact.covered() == 0) {
            return Optional.empty();
        }
        long errors = errors(check, samples.length);
        if (errors < FEWEST_ERRORS) {
            return Optional.empty();
        }
        Submission depthsAlone = new Submission(Optional.empty(), submission.depths(), submission.convention());
        Optional<OtherSampling> best = Optional.empty();
        long limit = (long) (MOST_LEFT_UNEXPLAINED * errors) + 1;
        for (OtherSampling other : OtherSampling.all(view, positions).toList()) {
            IdImage image = exactImages.of(other.view(), other.positions());
            long left = errors(new Check(scene, other.view(), other.positions(), planes, image, depthsAlone), limit);
            if (left < limit) {
                best = Optional.of(other);
                limit = left;
            }
        }
        return best.map(other -> "Nearly all wrong depths would be right with " + other.description() + ".");
    }

    /** Counts the samples whose depth is off, up to a limit. */
    private long errors(Check other, long limit) {
        return Arrays.stream(samples)
                .filter(sample -> !other.hasCloseDepth(sample % view.columns(), sample / view.columns()))
                .limit(limit)
                .count();
    }
}
