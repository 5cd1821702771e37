package hsr.checking;

import hsr.algorithm.reference.Reference;
import hsr.harness.IdKind;
import hsr.harness.Outcome;
import hsr.harness.Runner;
import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.View;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.IntBinaryOperator;

/**
 * A scene's exact images, which never come from a renderer under test. A built-in algorithm's image is confirmed by a
 * witness of the other family: those that cast rays share no deciding code with those that project triangles. Where the
 * two differ, the reference decides. For one thread at a time.
 */
public final class Truth {
    private static final Set<String> CASTING_RAYS = Set.of("ray-cast", "reference");

    /** However short the limit is for those under test. */
    private static final double LEAST_SECONDS = 120;

    private final Catalogue catalogue;
    private final Scene scene;
    private final Runner runner;
    private final Map<String, PreparedScene> prepared = new HashMap<>();

    public Truth(Catalogue catalogue, Scene scene, int threads, double timeoutSeconds) {
        this.catalogue = catalogue;
        this.scene = scene;
        runner = new Runner(threads, Math.max(LEAST_SECONDS, timeoutSeconds), 1);
    }

    public static boolean areOfOneFamily(Entrant one, Entrant other) {
        return castsRays(one) == castsRays(other);
    }

    private static boolean castsRays(Entrant builtIn) {
        return CASTING_RAYS.contains(builtIn.algorithm().name());
    }

    public Entrant witnessOf(Entrant builtIn) {
        return castsRays(builtIn) ? catalogue.quickestForOneFrame() : catalogue.find("ray-cast");
    }

    /**
     * The confirmed image of triangles.
     *
     * @throws hsr.harness.RunFailure if it takes too much time or memory
     */
    public IdImage imageOf(View view) {
        Entrant maker = catalogue.quickestForOneFrame();
        return confirmed(maker, imageBy(maker, view).orThrow(), view);
    }

    /** The same, where a built-in algorithm has made its image of triangles already. */
    public IdImage confirmed(Entrant maker, IdImage triangles, View view) {
        return settled(triangles, imageBy(witnessOf(maker), view).orThrow(), view, IdKind.TRIANGLE);
    }

    /** One built-in algorithm's image of triangles, not yet confirmed. */
    public Outcome<IdImage> imageBy(Entrant builtIn, View view) {
        return prepared.computeIfAbsent(builtIn.label(), label -> new PreparedScene(builtIn, scene, runner))
                .render(view);
    }

    /** The exact image, from one of each family. */
    IdImage settled(IdImage one, IdImage other, View view, IdKind kind) {
        if (one.equals(other)) {
            return one;
        }
        return runner.run(job -> {
                    IntBinaryOperator reference = Reference.sampler(scene, view);
                    IdImage exact = new IdImage(view);
                    for (int row = 0; row < view.rows(); row++) {
                        for (int column = 0; column < view.columns(); column++) {
                            job.checkpoint();
                            int id = one.get(column, row);
                            exact.set(
                                    column,
                                    row,
                                    id == other.get(column, row)
                                            ? id
                                            : kind.idOf(reference.applyAsInt(column, row), scene));
                        }
                    }
                    return exact;
                })
                .orThrow();
    }
}
