package hsr.checking.fuzz;

import hsr.checking.scenes.Specimen;
import hsr.harness.Outcome;
import hsr.harness.Runner;
import hsr.model.Algorithm;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.LayerImage;
import hsr.model.LayeredAlgorithm;
import hsr.model.Renderer;
import hsr.model.Scene;
import hsr.model.View;
import java.util.ArrayList;
import java.util.List;

/** What one law has asked of an algorithm, and its answers. An exception or a hang becomes a {@link Violation}. */
final class Transcript {
    /** An image that it gave. */
    record Answer(Specimen specimen, int threads, IdImage image) {}

    private final Algorithm algorithm;
    private final double timeoutSeconds;
    private final int usualThreads;
    private final List<Specimen> asked = new ArrayList<>();
    private final List<Answer> answers = new ArrayList<>();

    Transcript(Algorithm algorithm, double timeoutSeconds, int usualThreads) {
        this.algorithm = algorithm;
        this.timeoutSeconds = timeoutSeconds;
        this.usualThreads = usualThreads;
    }

    /** Every specimen that it was given to render afresh on its usual threads. */
    List<Specimen> asked() {
        return List.copyOf(asked);
    }

    List<Answer> answers() {
        return List.copyOf(answers);
    }

    boolean givesLayers() {
        return algorithm instanceof LayeredAlgorithm;
    }

    IdImage render(Specimen specimen) throws Violation {
        asked.add(specimen);
        return renderOn(usualThreads, specimen);
    }

    IdImage renderOn(int threads, Specimen specimen) throws Violation {
        IdImage image = imageOf(runner(threads).run(algorithm, specimen.scene(), specimen.view()));
        answers.add(new Answer(specimen, threads, image));
        return image;
    }

    /** Renders several views, in turn, from one prepared scene. */
    List<IdImage> renderInTurn(Scene scene, List<View> views) throws Violation {
        List<IdImage> frames = new ArrayList<>();
        IdImage last = imageOf(runner(usualThreads)
                .run(
                        new WellUsed(algorithm, views.subList(0, views.size() - 1), frames),
                        scene,
                        views.get(views.size() - 1)));
        frames.add(last);
        for (int k = 0; k < views.size(); k++) {
            answers.add(new Answer(new Specimen(scene, views.get(k)), usualThreads, frames.get(k)));
        }
        return frames;
    }

    LayerImage renderLayers(Specimen specimen) throws Violation {
        return imageOf(runner(usualThreads).runLayers((LayeredAlgorithm) algorithm, specimen.scene(), specimen.view()));
    }

    private Runner runner(int threads) {
        return new Runner(threads, timeoutSeconds, 1);
    }

    private static <T> T imageOf(Outcome<T> outcome) throws Violation {
        return Violation.unlessFailing(outcome::orThrow);
    }

    private record WellUsed(Algorithm algorithm, List<View> earlier, List<IdImage> frames) implements Algorithm {
        @Override
        public String name() {
            return algorithm.name();
        }

        @Override
        public String summary() {
            return algorithm.summary();
        }

        @Override
        public Renderer prepare(Scene scene, Job job) {
            Renderer renderer = algorithm.prepare(scene, job);
            for (View view : earlier) {
                IdImage frame = renderer.render(view, job);
                if (!frame.fits(scene, view)) {
                    throw new IllegalStateException("an image has the wrong size, or an id that is no triangle's");
                }
                // A renderer may use its image again.
                frames.add(frame.map(id -> id));
            }
            return renderer;
        }
    }
}
