package hsr.benchmarks.run;

import hsr.benchmarks.results.SceneFacts;
import hsr.benchmarks.results.Status;
import hsr.benchmarks.study.Cell;
import hsr.benchmarks.study.Study;
import hsr.harness.Catalogue;
import hsr.harness.NamedScene;
import hsr.harness.Outcome;
import hsr.harness.Runner;
import hsr.io.Png;
import hsr.io.Shader;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.View;
import hsr.model.geometry.Filler;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.Piercings;
import hsr.model.geometry.Projection;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** A scene in one view, with what all algorithms' cells on it share: its facts, its picture and its exact image. */
final class Stage {
    private static final int PIERCING_SAMPLE = 400;
    private static final int PICTURE_SIDE = 200;
    private static final double LEAST_JUDGE_SECONDS = 120;

    /** Two methods, so that neither is ever compared with itself. */
    private static final List<String> JUDGES = List.of("z-buffer", "watkins");

    final Scene scene;
    final View view;
    final SceneFacts facts;
    final double loadSeconds;

    private final List<Object> key;

    private final Runner runner;
    private final Catalogue catalogue = Catalogue.installed();
    private final Map<String, IdImage> exactImages = new HashMap<>();

    Stage(Study study, Cell cell) throws Forks.Failure {
        key = keyOf(cell);
        long start = System.nanoTime();
        NamedScene named = NamedScene.load(study.sceneOf(cell), share -> {});
        loadSeconds = (System.nanoTime() - start) / 1e9;
        scene = named.scene();
        view = study.viewOf(cell, named);
        runner = new Runner(
                Runtime.getRuntime().availableProcessors(), Math.max(LEAST_JUDGE_SECONDS, study.timeout()), 1);
        double samples = (double) view.columns() * view.rows();
        double fragments = (double) Filler.fill(
                this::wholeTriangles,
                Projection.of(scene, view, new Job()),
                (row, from, to, triangle) -> {},
                new Job());
        facts = new SceneFacts(
                scene.faceCount(),
                scene.triangleCount(),
                (long) samples,
                (double) exactImageFor("").covered() / samples,
                fragments / samples,
                fragments / scene.triangleCount(),
                piercingShare(),
                Arrays.stream(view.matrix()).boxed().toList());
    }

    private static List<Object> keyOf(Cell cell) {
        return List.of(
                cell.place().study(), cell.scene(), cell.place().view(), cell.size(), cell.samples(), cell.cull());
    }

    boolean isFor(Cell cell) {
        return key.equals(keyOf(cell));
    }

    private Iterator<Fragment> wholeTriangles() {
        return IntStream.range(0, scene.triangleCount())
                .mapToObj(triangle -> Fragment.of(scene, triangle))
                .filter(Objects::nonNull)
                .iterator();
    }

    private double piercingShare() {
        int count = Math.min(PIERCING_SAMPLE, scene.triangleCount());
        Piercings piercings = new Piercings(scene);
        return (double) IntStream.range(0, count)
                        .filter(k -> piercings.anyThrough((int) ((long) k * scene.triangleCount() / count)))
                        .count()
                / count;
    }

    IdImage exactImageFor(String algorithm) throws Forks.Failure {
        String judge = JUDGES.get(algorithm.equals(JUDGES.get(0)) ? 1 : 0);
        IdImage image = exactImages.get(judge);
        if (image == null) {
            Outcome<IdImage> outcome = runner.run(catalogue.find(judge).algorithm(), scene, view);
            if (outcome instanceof Outcome.Failed<IdImage> failed) {
                throw new Forks.Failure(
                        Status.of(failed.failure()), "no exact image to check it by: " + failed.cause());
            }
            image = outcome.result().orElseThrow();
            exactImages.put(judge, image);
        }
        return image;
    }

    /** A small PNG in base64. */
    String picture() throws IOException {
        double scale = (double) PICTURE_SIDE / Math.max(view.width(), view.height());
        View small = view.withSamples(1, 1)
                .withSize(Math.max(1, (int) (scale * view.width())), Math.max(1, (int) (scale * view.height())))
                .withSamples(2, 2);
        IdImage image = catalogue.judge().algorithm().prepare(scene, new Job()).render(small, new Job());
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        Png.write(new Shader(scene, small).shade(image), png);
        return Base64.getEncoder().encodeToString(png.toByteArray());
    }
}
