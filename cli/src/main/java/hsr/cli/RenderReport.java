package hsr.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hsr.checking.Entrant;
import hsr.frames.Frame;
import hsr.frames.RenderRun;
import hsr.harness.NamedScene;
import hsr.harness.NamedView;
import hsr.harness.Outcome;
import hsr.harness.Shot;
import hsr.io.Text;
import hsr.io.camera.LensSamples;
import hsr.model.BadInputException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers what {@code render} has done, and prints that as a sentence or as JSON. */
final class RenderReport implements RenderRun.Listener {
    /** The matrix is that of the camera without its lens. A frame that was kept has no run. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Printed(
            @JsonUnwrapped Json.Setting setting,
            @Nullable String lens,
            @JsonUnwrapped Json.@Nullable Run run) {}

    record PrintedSeries(int framesRendered, int framesKept, int framesNotRendered, List<PrintedFrame> frames) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record PrintedFrame(
            String frame,
            boolean kept,
            @Nullable String error,
            @JsonUnwrapped @Nullable Printed result) {}

    private final RenderCommand command;
    private final NamedScene scene;
    private final boolean isSeries;
    private final List<PrintedFrame> printed = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();
    private final Set<String> algorithms = new LinkedHashSet<>();
    private int rendered;
    private int kept;
    private int empty;

    RenderReport(RenderCommand command, NamedScene scene, boolean isSeries) {
        this.command = command;
        this.scene = scene;
        this.isSeries = isSeries;
    }

    @Override
    public void starting(String progress) {
        command.status().show(progress);
    }

    @Override
    public void note(String note) {
        command.note(note);
    }

    @Override
    public void refused(NamedView frame, String cause) {
        errors.add(cause);
        printed.add(new PrintedFrame(frame.name(), false, cause, null));
    }

    @Override
    public void done(NamedView frame, Shot shot, Entrant entrant, @Nullable Outcome<Frame> outcome) {
        if (command.run.json) {
            printed.add(new PrintedFrame(frame.name(), outcome == null, null, toJson(shot, entrant, outcome)));
        }
        if (outcome == null) {
            kept++;
        } else if (outcome instanceof Outcome.Failed<Frame> failed) {
            command.err()
                    .println("hsr: " + entrant.label() + " did not finish" + (isSeries ? " frame " + frame.name() : "")
                            + ": " + failed.cause());
        } else {
            rendered++;
            algorithms.add(entrant.label());
            empty += outcome.orThrow().triangles().isBlank() ? 1 : 0;
        }
    }

    private Printed toJson(Shot shot, Entrant entrant, @Nullable Outcome<Frame> outcome) {
        LensSamples lens = shot.lens();
        return new Printed(
                Json.Setting.of(
                        scene,
                        shot.view(),
                        command.viewOptions.request().aimOf(scene, shot.view()),
                        command.run.idKind()),
                lens == null ? null : lens.lens().name(),
                outcome == null
                        ? null
                        : Json.Run.of(entrant, outcome.map(frame -> frame.ids().sha256())));
    }

    void printOne(String paths) {
        if (command.run.json) {
            Json.print(Objects.requireNonNull(printed.get(0).result), command.out());
        } else if (rendered > 0) {
            command.out()
                    .println("Wrote " + paths + " with " + String.join("", algorithms)
                            + (empty > 0 ? ", but nothing is in view." : "."));
        }
    }

    /** Ends with a refusal if any frame had one. */
    void printSeries(String paths) {
        if (rendered + kept == 0) {
            throw new BadInputException(errors.get(0));
        }
        if (command.run.json) {
            Json.print(new PrintedSeries(rendered, kept, errors.size(), printed), command.out());
        } else {
            command.out()
                    .println("Rendered " + Text.count(rendered, "frame")
                            + (rendered == 0 ? "" : " with " + String.join(" and ", algorithms))
                            + (kept == 0 ? "" : ", and kept " + Text.whole(kept) + " from an earlier run")
                            + ": " + paths + "."
                            + (empty == 0 ? "" : " Nothing is in view in " + Text.count(empty, "frame") + "."));
        }
        if (!errors.isEmpty()) {
            throw new BadInputException(
                    errors.get(0) + "; " + Text.count(errors.size(), "frame") + " could not be rendered");
        }
    }
}
