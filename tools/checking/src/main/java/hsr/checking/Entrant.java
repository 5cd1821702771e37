package hsr.checking;

import hsr.checking.pixels.Submission;
import hsr.harness.Runner;
import hsr.model.Algorithm;
import hsr.model.BadInputException;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.UnavailableException;
import hsr.model.View;
import hsr.programs.Images;
import hsr.programs.worker.Claims;
import hsr.programs.worker.Worker;

/**
 * A renderer under test: an algorithm in Java, a {@link Worker} or a {@link CommandRenderer}. A run that gives no image
 * throws {@link hsr.harness.RunFailure}.
 *
 * @param label by which it was asked for, such as {@code newell:grid=off}
 */
public record Entrant(String label, Algorithm algorithm) {
    /** Under its own name. */
    public static Entrant of(Algorithm algorithm) {
        return new Entrant(algorithm.name(), algorithm);
    }

    public boolean isInJava() {
        return !(algorithm instanceof Worker || algorithm instanceof CommandRenderer);
    }

    /** Whether its image can serve as the exact one. */
    public boolean isTrusted() {
        return Catalogue.isBuiltIn(algorithm) && algorithm.isExact();
    }

    /** Which views it takes. An algorithm in Java takes all. */
    public Claims claims() {
        return algorithm instanceof Worker worker
                ? worker.claimsIfAny()
                : new Claims(algorithm.isExact(), isInJava() || alwaysCulls(), isInJava());
    }

    /** A command cannot be told whether to cull, so it does in every view or in none. */
    public boolean alwaysCulls() {
        return algorithm instanceof CommandRenderer command && command.culls();
    }

    /** What this machine lacks is no fault of the renderer, so that is refused as bad input. */
    public Entrant requireAvailable() {
        try {
            algorithm.device();
            return this;
        } catch (UnavailableException e) {
            throw new BadInputException("unavailable: " + e.getMessage(), e).in(label);
        }
    }

    /** Its image of triangles. Another process has its own time limit, and may give ids that the scene has not. */
    public IdImage ids(Scene scene, View view, Runner runner) {
        return isInJava()
                ? runner.run(algorithm, scene, view).orThrow()
                : algorithm.prepare(scene, new Job()).render(view, new Job());
    }

    /** All that it gives, depths too, for the {@link Judge}. */
    public Submission submission(Scene scene, View view, Runner runner) {
        if (algorithm instanceof CommandRenderer command) {
            return command.submission(scene, view, runner.timeoutSeconds());
        }
        Images images = algorithm instanceof Worker worker
                ? worker.render(scene, view, runner.timeoutSeconds())
                : Images.of(ids(scene, view, runner));
        return Submission.of(images.ids(), images.depths(), Judge.OF_TRIANGLES, view);
    }

    /** Whether it keeps a process, and so might keep something of one request for the next. */
    public boolean keepsState() {
        return algorithm instanceof Worker;
    }

    /** Ends that process. The next request starts a fresh one. */
    public void restart() {
        if (algorithm instanceof Worker worker) {
            worker.close();
        }
    }
}
