package hsr.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hsr.cli.OutputOptions.Output;
import hsr.frames.FrameFiles;
import hsr.frames.Progress;
import hsr.frames.Receipt;
import hsr.frames.Receipts;
import hsr.frames.Sightings;
import hsr.harness.Entrant;
import hsr.harness.IdKind;
import hsr.harness.NamedScene;
import hsr.harness.NamedView;
import hsr.harness.Outcome;
import hsr.harness.SelfTimed;
import hsr.harness.Shot;
import hsr.io.OutputFile;
import hsr.io.Text;
import hsr.model.BadInputException;
import hsr.model.Labels;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs {@code render} for many frames, and keeps those that an earlier run has finished. */
final class RenderSeries {
    record Printed(int framesRendered, int framesKept, int framesNotRendered, List<PrintedFrame> frames) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record PrintedFrame(
            String frame,
            boolean kept,
            @Nullable String error,
            @JsonUnwrapped RenderCommand.@Nullable Printed result) {}

    private final RenderCommand command;
    private final NamedScene scene;
    private final FrameMaker maker;
    private final Optional<OutputFile> seenBy;
    private final Sightings sightings;
    private final List<PrintedFrame> printed = new ArrayList<>();
    private final Set<String> algorithms = new LinkedHashSet<>();
    private final List<String> errors = new ArrayList<>();
    private int emptyFrames;

    RenderSeries(RenderCommand command, NamedScene scene, FrameMaker maker, Optional<OutputFile> seenBy) {
        this.command = command;
        this.scene = scene;
        this.maker = maker;
        this.seenBy = seenBy;
        boolean countsTriangles = seenBy.isPresent() && command.run.idKind() == IdKind.TRIANGLE;
        sightings = new Sightings(countsTriangles ? scene.scene().asTriangles() : scene.scene());
    }

    int run(List<NamedView> frames) {
        List<List<Output>> outputs = frames.stream()
                .map(frame -> command.wanted.outputs(command.files.ofFrame(frame.name())))
                .toList();
        boolean overwrites = command.series.overwrites;
        FrameFiles files = command.files.frameFiles(overwrites || command.viewOptions.frame != null);
        seenBy.filter(file -> !overwrites).ifPresent(Sightings::requireReplaceable);
        Receipts receipts = receipts();
        Progress progress = new Progress(frames.size());
        for (int k = 0; k < frames.size(); k++) {
            NamedView frame = frames.get(k);
            command.status().show(progress.at(frame));
            Shot shot;
            try {
                shot = maker.shotOf(frame);
            } catch (BadInputException e) {
                errors.add(e.getMessage());
                printed.add(new PrintedFrame(frame.name(), false, e.getMessage(), null));
                progress.count(false);
                continue;
            }
            List<OutputFile> own = outputs.get(k).stream().map(Output::file).toList();
            Entrant entrant = maker.entrantFor(shot);
            Subcommand.requireAvailable(entrant);
            Receipt receipt = receipts.of(
                    frame,
                    shot,
                    List.of(entrant.label(), String.valueOf(entrant.algorithm().device())));
            // Nothing tells whether another program is still the one that made a frame.
            boolean isKept = !overwrites
                    && !(entrant.algorithm() instanceof SelfTimed)
                    && receipt.noteIfIntact(own, files).isPresent();
            Outcome<Frame> outcome = isKept ? null : maker.render(shot);
            if (outcome instanceof Outcome.Failed<Frame> failed) {
                command.err()
                        .println("hsr: " + entrant.label() + " did not finish frame " + frame.name() + ": "
                                + failed.cause());
                return Hsr.NOT_RIGHT;
            }
            if (outcome != null) {
                write(outcome.result().orElseThrow(), outputs.get(k), files, receipt);
                algorithms.add(entrant.label());
            }
            if (command.run.json) {
                printed.add(
                        new PrintedFrame(frame.name(), isKept, null, command.printed(scene, shot, entrant, outcome)));
            }
            sightings.add(frame, receipt);
            progress.count(isKept);
        }
        if (errors.size() == frames.size()) {
            throw new BadInputException(errors.get(0));
        }
        command.status().show("writing");
        seenBy.ifPresent(file -> file.write(out -> sightings.writeCsv(Labels.of(command.run.idKind()), out)));
        print(frames.size() - progress.kept() - errors.size(), progress.kept());
        if (!errors.isEmpty()) {
            throw new BadInputException(
                    errors.get(0) + "; " + Text.count(errors.size(), "frame") + " could not be rendered");
        }
        return Hsr.SUCCESS;
    }

    private Receipts receipts() {
        // Each frame's own receipt covers its camera.
        List<String> options = new ArrayList<>(command.optionsBut(
                "--threads",
                "--timeout",
                "--json",
                "--shard",
                "--camera",
                "--matrix",
                "--frame",
                "--seen-by",
                "--world",
                "--overwrite"));
        options.add("notes what is seen: " + seenBy.isPresent());
        Path first = command.wanted.paths().stream()
                .findFirst()
                .orElseGet(() -> seenBy.orElseThrow().path());
        return Receipts.beside(first, Receipts.runOf(scene.scene(), options, command.plugins));
    }

    private void write(Frame frame, List<Output> outputs, FrameFiles files, Receipt receipt) {
        outputs.forEach(output -> files.write(output.file(), output.contentOf(frame)));
        receipt.sign(
                outputs.stream().map(Output::file).toList(),
                files,
                seenBy.isPresent() ? sightings.noteOf(frame.triangles()) : new byte[0]);
        emptyFrames += frame.triangles().isBlank() ? 1 : 0;
    }

    private void print(int rendered, int kept) {
        if (command.run.json) {
            Json.print(new Printed(rendered, kept, errors.size(), printed), command.out());
            return;
        }
        String paths = Stream.concat(command.wanted.paths().stream(), seenBy.map(OutputFile::path).stream())
                .map(Path::toString)
                .collect(Collectors.joining(", "));
        command.out()
                .println("Rendered " + Text.count(rendered, "frame")
                        + (rendered == 0 ? "" : " with " + String.join(" and ", algorithms))
                        + (kept == 0 ? "" : ", and kept " + Text.whole(kept) + " from an earlier run")
                        + ": " + paths + "."
                        + (emptyFrames == 0 ? "" : " Nothing is in view in " + Text.count(emptyFrames, "frame") + "."));
    }
}
