package hsr.frames;

import hsr.checking.Ruling;
import hsr.harness.NamedView;
import hsr.harness.ViewRequest;
import hsr.io.OutputFile;
import hsr.io.PendingJUnitFile;
import hsr.model.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges the saved images of one frame or many. A series that is interrupted goes on where it stopped. */
public final class CheckRun {
    /**
     * What to judge, and what to write. Each path but the last may have {@code {frame}}.
     *
     * @param countsOn whether each frame's ids count on from the last's; null if they do only in a batch
     * @param diff for a picture of the wrong pixels
     * @param wrong for a list of them
     */
    public record Request(
            Checking checking,
            @Nullable Path ids,
            @Nullable Path depths,
            @Nullable Boolean countsOn,
            @Nullable Path diff,
            @Nullable Path wrong,
            @Nullable Path junit,
            Series series) {}

    /** The verdicts on a series, worst first, and how many are from an earlier run. */
    public record Summary(List<FrameVerdict> verdicts, int kept) {
        public long passed() {
            return verdicts.stream().filter(FrameVerdict::passed).count();
        }

        public long notJudged() {
            return verdicts.stream().filter(verdict -> verdict.error() != null).count();
        }
    }

    /** The ruling on one frame, and its hint, which takes several frames to find. */
    public record Judged(Ruling ruling, Optional<String> hint) {
        private FrameVerdict verdictOn(NamedView frame) {
            return FrameVerdict.of(frame.name(), ruling, hint);
        }
    }

    private record Report(OutputFile file, Function<Ruling, OutputFile.Content> content) {}

    private final Request request;
    private final FilesInUse files;
    private final boolean varies;
    private final List<Report> ofOneFrame;
    private final Optional<OutputFile> junit;

    /** Checks the paths at once, before any long work. */
    public CheckRun(Request request, FilesInUse files) {
        this.request = request;
        this.files = files;
        if (request.ids == null && request.depths == null) {
            throw new BadInputException("nothing to check; give --ids, --depth or both");
        }
        varies = request.series.variesIn(Stream.of(request.ids, request.depths, request.diff, request.wrong));
        ofOneFrame = varies ? List.of() : claim(request.series.frame());
        junit = files.outputOfAllFrames(request.junit, ".xml");
    }

    public boolean isSeriesOf(List<NamedView> frames) {
        return varies || frames.size() > 1;
    }

    /** Notes a frame's inputs, and gives its outputs. */
    private List<Report> claim(@Nullable String frame) {
        Stream.of(request.ids, request.depths)
                .filter(Objects::nonNull)
                .forEach(path -> files.input(frame == null ? path : FramePaths.of(path, frame)));
        List<Report> reports = new ArrayList<>();
        if (request.diff != null) {
            reports.add(new Report(files.ofFrame(frame).output(request.diff, ".png"), ruling -> ruling::writeDiff));
        }
        if (request.wrong != null) {
            reports.add(new Report(files.ofFrame(frame).output(request.wrong, ".csv"), ruling -> ruling::writeCsv));
        }
        return reports;
    }

    public Judged runOne(Stage stage, ViewRequest view, NamedView frame) {
        request.series.requireNoShard();
        FrameFiles written = request.series.filesAmong(files, false);
        try (SavedImages saved = new SavedImages(request.ids, request.depths, true)) {
            Judged judged = judge(stage, submit(stage, view, frame, saved.of(frame)), ofOneFrame, written);
            junit.ifPresent(file -> writeJUnit(file, stage, List.of(judged.verdictOn(frame))));
            return judged;
        }
    }

    /** A frame that cannot be judged does not stop the others. The listener hears how far the run is. */
    public Summary runSeries(Stage stage, ViewRequest view, List<NamedView> all, Consumer<String> listener) {
        Stream.of(request.diff, request.wrong).filter(Objects::nonNull).forEach(FramePaths::requireVaries);
        List<NamedView> frames = request.series.shareOf(all, view);
        List<List<Report>> reports =
                frames.stream().map(frame -> claim(frame.name())).toList();
        FrameFiles written = request.series.filesAmong(files, true);
        Optional<Path> taken = junit.map(OutputFile::path).filter(PendingJUnitFile::holdsOtherContent);
        if (taken.isPresent() && !request.series.overwrites()) {
            throw FilesInUse.wouldBeLost(List.of(taken.get()));
        }
        List<String> options = Stream.of(
                        request.checking,
                        request.ids,
                        request.depths,
                        request.diff,
                        request.wrong,
                        request.series.shard())
                .map(String::valueOf)
                .toList();
        Optional<Receipts> receipts =
                Receipts.inCache(Receipts.runOf(stage.scene().scene(), options, request.series.plugins()));
        Progress progress = new Progress(frames.size());
        List<FrameVerdict> verdicts = new ArrayList<>();
        try (SavedImages saved = new SavedImages(request.ids, request.depths, all.size() == 1)) {
            for (int k = 0; k < frames.size(); k++) {
                NamedView frame = frames.get(k);
                listener.accept(progress.at(frame));
                try {
                    SavedImages.Opened opened = saved.of(frame);
                    Checking.Submitted submitted = submit(stage, view, frame, opened);
                    List<String> inputs = new ArrayList<>(opened.fingerprints());
                    inputs.add(submitted.submission().convention() + " " + submitted.objectionToView());
                    Receipt receipt = receipts.map(kept -> kept.of(frame, submitted.shot(), inputs))
                            .orElseGet(Receipt::unkept);
                    List<OutputFile> own =
                            reports.get(k).stream().map(Report::file).toList();
                    Optional<byte[]> note =
                            request.series.overwrites() ? Optional.empty() : receipt.noteIfIntact(own, written);
                    FrameVerdict verdict = note.isPresent()
                            ? FrameVerdict.ofNote(note.get())
                            : judge(stage, submitted, reports.get(k), written).verdictOn(frame);
                    if (note.isEmpty()) {
                        receipt.sign(own, written, verdict.toNote());
                    }
                    verdicts.add(verdict);
                    progress.count(note.isPresent());
                } catch (BadInputException e) {
                    verdicts.add(FrameVerdict.notJudged(frame.name(), e.getMessage()));
                    progress.count(false);
                }
            }
        }
        verdicts.sort(FrameVerdict.WORST_FIRST);
        junit.ifPresent(file -> writeJUnit(file, stage, verdicts));
        Summary summary = new Summary(verdicts, progress.kept());
        // A run that is not whole keeps its receipts, so that the next judges only the rest.
        if (summary.notJudged() == 0 || summary.notJudged() == verdicts.size()) {
            receipts.ifPresent(Receipts::discard);
        }
        return summary;
    }

    private Checking.Submitted submit(Stage stage, ViewRequest view, NamedView frame, SavedImages.Opened opened) {
        boolean countsOn =
                opened.images().ids() != null && Objects.requireNonNullElse(request.countsOn, opened.idsAreInBatch());
        Checking checking = countsOn
                ? request.checking.afterCopies(frame.position(), stage.scene().scene())
                : request.checking;
        return checking.submit(view, frame, opened.images());
    }

    private Judged judge(Stage stage, Checking.Submitted submitted, List<Report> reports, FrameFiles written) {
        Ruling ruling = request.checking.rule(stage, submitted);
        reports.forEach(report -> written.write(report.file, report.content.apply(ruling)));
        return new Judged(ruling, ruling.hint());
    }

    private static void writeJUnit(OutputFile file, Stage stage, List<FrameVerdict> verdicts) {
        file.write(out -> FrameVerdict.writeJUnit(stage.scene().name(), verdicts, out));
    }
}
