package hsr.frames;

import hsr.checking.Entrant;
import hsr.harness.IdKind;
import hsr.harness.NamedView;
import hsr.harness.Outcome;
import hsr.harness.Shot;
import hsr.harness.ViewRequest;
import hsr.io.FileFaults;
import hsr.io.OutputFile;
import hsr.io.camera.LensSamples;
import hsr.model.BadInputException;
import hsr.model.Labels;
import hsr.model.Scene;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Renders one frame or many into files, and keeps those that an earlier run has finished. */
public final class RenderRun {
    /**
     * What to write.
     *
     * @param paths for those of the rendering's outputs; with {@code {frame}}, for every frame
     * @param seenBy for the list of each face with the frames that see it; this too takes every frame
     * @param points for {@link Output#VISIBLE_POINTS}
     */
    public record Request(
            Rendering rendering,
            Map<Output, Path> paths,
            @Nullable Path seenBy,
            @Nullable PointSource points,
            Series series) {}

    /** Hears of each frame in turn. */
    public interface Listener {
        void starting(String progress);

        void note(String note);

        /** It has no outcome if it was kept. The run ends with the first that has failed. */
        void done(NamedView frame, Shot shot, Entrant entrant, @Nullable Outcome<Frame> outcome);

        /** In a series, a frame whose camera or points have a fault does not stop the others. */
        void refused(NamedView frame, String cause);
    }

    private final Request request;
    private final FilesInUse files;
    private final Optional<OutputFile> seenBy;
    private final Map<Output, OutputFile> ofOneFrame;
    private boolean hasToldOfCorners;

    /** Checks the paths at once, before any long work. */
    public RenderRun(Request request, FilesInUse files) {
        this.request = request;
        this.files = files;
        Path depth = request.paths.get(Output.DEPTH);
        if (request.rendering.depthScale() != null && (depth == null || !FileFaults.hasEnding(depth, ".png"))) {
            throw new BadInputException("--depth-scale is for --depth F.png");
        }
        requirePointsFit();
        if (!isSeries()) {
            request.series.requireNoShard();
        } else if (request.series.frame() == null) {
            request.paths.values().forEach(FramePaths::requireVaries);
        }
        ofOneFrame = isSeries() ? Map.of() : claim(request.series.frame());
        seenBy = files.outputOfAllFrames(request.seenBy, ".csv");
    }

    private void requirePointsFit() {
        if ((request.points == null) == request.paths.containsKey(Output.VISIBLE_POINTS)) {
            throw new BadInputException(
                    "--points FILE names the points to read, and --visible-points F.csv the file to write; give both");
        }
        if (request.points != null && !isSeries() && request.series.variesIn(Stream.of(request.points.path()))) {
            FramePaths.requireVaries(Objects.requireNonNull(request.paths.get(Output.VISIBLE_POINTS)));
        }
    }

    /** With the frame's points, if there are any. */
    private Rendering renderingOf(@Nullable String frame) {
        return request.points == null ? request.rendering : request.rendering.with(request.points.of(frame));
    }

    public boolean isSeries() {
        return request.seenBy != null || request.series.variesIn(request.paths.values().stream());
    }

    private Map<Output, OutputFile> claim(@Nullable String frame) {
        if (request.points != null) {
            files.input(request.points.pathOf(frame));
        }
        Map<Output, OutputFile> claimed = new EnumMap<>(Output.class);
        new TreeMap<>(request.paths)
                .forEach((output, path) ->
                        claimed.put(output, files.ofFrame(frame).output(path, output.endings())));
        return claimed;
    }

    /** Whether no renderer failed. */
    public boolean run(Stage stage, ViewRequest view, List<NamedView> frames, Listener listener) {
        if (isSeries()) {
            return runSeries(stage, view, request.series.shareOf(frames, view), listener);
        }
        NamedView frame = view.only(frames);
        FrameFiles written = request.series.filesAmong(files, false);
        Shot shot = shotOf(stage, view, frame, listener);
        Rendering rendering = renderingOf(request.series.frame());
        listener.starting("running " + stage.entrantFor(shot, request.rendering).label());
        return render(stage, frame, shot, rendering, ofOneFrame, written, listener)
                .isPresent();
    }

    private boolean runSeries(Stage stage, ViewRequest view, List<NamedView> frames, Listener listener) {
        List<Map<Output, OutputFile>> outputs =
                frames.stream().map(frame -> claim(frame.name())).toList();
        FrameFiles written = request.series.filesAmong(files, true);
        seenBy.filter(file -> !request.series.overwrites()).ifPresent(Sightings::requireReplaceable);
        Scene scene = stage.scene().scene();
        IdKind idKind = request.rendering.idKind();
        Sightings sightings =
                new Sightings(seenBy.isPresent() && idKind == IdKind.TRIANGLE ? scene.asTriangles() : scene);
        Receipts receipts = receiptsFor(scene);
        Progress progress = new Progress(frames.size());
        for (int k = 0; k < frames.size(); k++) {
            NamedView frame = frames.get(k);
            listener.starting(progress.at(frame));
            Shot shot;
            Rendering rendering;
            try {
                shot = shotOf(stage, view, frame, listener);
                rendering = renderingOf(frame.name());
            } catch (BadInputException e) {
                listener.refused(frame, e.getMessage());
                progress.count(false);
                continue;
            }
            Entrant entrant = stage.entrantFor(shot, request.rendering).requireAvailable();
            List<OutputFile> own = List.copyOf(outputs.get(k).values());
            Receipt receipt = receipts.of(
                    frame,
                    shot,
                    List.of(
                            entrant.label(),
                            String.valueOf(entrant.algorithm().device()),
                            rendering.points().toString()));
            // Nothing tells whether another program is still the one that made a frame.
            boolean isKept = !request.series.overwrites()
                    && entrant.isInJava()
                    && receipt.noteIfIntact(own, written).isPresent();
            if (isKept) {
                listener.done(frame, shot, entrant, null);
            } else {
                Optional<Frame> made = render(stage, frame, shot, rendering, outputs.get(k), written, listener);
                if (made.isEmpty()) {
                    return false;
                }
                receipt.sign(
                        own,
                        written,
                        seenBy.isPresent() ? sightings.noteOf(made.get().triangles()) : new byte[0]);
            }
            sightings.add(frame, receipt);
            progress.count(isKept);
        }
        seenBy.filter(file -> !sightings.isEmpty())
                .ifPresent(file -> file.write(out -> sightings.writeCsv(Labels.of(idKind), out)));
        return true;
    }

    /** Each frame's own receipt covers its camera. */
    private Receipts receiptsFor(Scene scene) {
        Map<Output, Path> paths = new TreeMap<>(request.paths);
        Path first = paths.values().stream()
                .findFirst()
                .orElseGet(() -> seenBy.orElseThrow().path());
        List<String> options = List.of(request.rendering.toString(), paths.toString(), "notes " + seenBy.isPresent());
        return Receipts.beside(first, Receipts.runOf(scene, options, request.series.plugins()));
    }

    private Shot shotOf(Stage stage, ViewRequest view, NamedView frame, Listener listener) {
        Shot shot = request.rendering.shotOf(stage.scene(), view, frame);
        LensSamples lens = shot.lens();
        if (lens != null && !hasToldOfCorners && lens.hasBlindCorner()) {
            listener.note(frame.source() + ": the lens (" + lens.lens().name()
                    + ") takes no sight line as far as a corner of the image, so nothing is seen there");
            hasToldOfCorners = true;
        }
        return shot;
    }

    private Optional<Frame> render(
            Stage stage,
            NamedView named,
            Shot shot,
            Rendering rendering,
            Map<Output, OutputFile> outputs,
            FrameFiles written,
            Listener listener) {
        Outcome<Frame> outcome = stage.render(shot, rendering);
        outcome.result()
                .ifPresent(frame ->
                        outputs.forEach((output, file) -> written.write(file, contentOf(output, frame, file))));
        listener.done(named, shot, stage.entrantFor(shot, request.rendering), outcome);
        return outcome.result();
    }

    private static OutputFile.Content contentOf(Output output, Frame frame, OutputFile file) {
        try {
            return output.contentOf(frame, file.endsWith(".npy"));
        } catch (BadInputException e) {
            throw e.in(file.path());
        }
    }
}
