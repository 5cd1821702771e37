package hsr.frames;

import hsr.harness.NamedView;
import hsr.harness.Shot;
import hsr.harness.ViewRequest;
import hsr.io.OutputFile;
import hsr.model.BadInputException;
import hsr.model.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes one file of any kind for one frame or for each of many, and keeps those that an earlier run has finished. */
public final class FileSeries {
    /** Does the work of each frame in turn. */
    public interface Maker {
        void starting(String progress);

        /** Throws a {@link BadInputException} if the frame cannot be made. In a series, that stops no other. */
        Shot shotOf(NamedView frame);

        /** Empty if it failed, which ends the run. */
        Optional<OutputFile.Content> make(NamedView frame, Shot shot);

        void kept(NamedView frame, Shot shot);

        void refused(NamedView frame, String cause);
    }

    private final @Nullable Path path;
    private final String ending;
    private final Series series;
    private final FilesInUse files;
    private final Optional<OutputFile> ofOneFrame;

    /** Checks the path at once, before any long work. With none, one frame is made and nothing is written. */
    public FileSeries(@Nullable Path path, String ending, Series series, FilesInUse files) {
        this.path = path;
        this.ending = ending;
        this.series = series;
        this.files = files;
        if (!isSeries()) {
            series.requireNoShard();
        }
        ofOneFrame = Optional.ofNullable(isSeries() ? null : path)
                .map(one -> files.ofFrame(series.frame()).output(one, ending));
    }

    public boolean isSeries() {
        return series.variesIn(Stream.ofNullable(path));
    }

    /**
     * Returns whether no frame failed.
     *
     * @param options all else that can change a file, beside the scene and each frame's camera
     */
    public boolean run(Scene scene, List<String> options, ViewRequest view, List<NamedView> frames, Maker maker) {
        if (path != null && isSeries()) {
            Receipts receipts = Receipts.beside(path, Receipts.runOf(scene, options, List.of()));
            return runSeries(path, series.shareOf(frames, view), receipts, maker);
        }
        NamedView frame = view.only(frames);
        FrameFiles written = series.filesAmong(files, false);
        Optional<OutputFile.Content> content = maker.make(frame, maker.shotOf(frame));
        ofOneFrame.ifPresent(file -> content.ifPresent(made -> written.write(file, made)));
        return content.isPresent();
    }

    private boolean runSeries(Path pattern, List<NamedView> frames, Receipts receipts, Maker maker) {
        List<OutputFile> outputs = frames.stream()
                .map(frame -> files.ofFrame(frame.name()).output(pattern, ending))
                .toList();
        FrameFiles written = series.filesAmong(files, true);
        Progress progress = new Progress(frames.size());
        for (int k = 0; k < frames.size(); k++) {
            NamedView frame = frames.get(k);
            maker.starting(progress.at(frame));
            Shot shot;
            try {
                shot = maker.shotOf(frame);
            } catch (BadInputException e) {
                maker.refused(frame, e.getMessage());
                progress.count(false);
                continue;
            }
            List<OutputFile> own = List.of(outputs.get(k));
            Receipt receipt = receipts.of(frame, shot, List.of(pattern.toString()));
            boolean isKept =
                    !series.overwrites() && receipt.noteIfIntact(own, written).isPresent();
            if (isKept) {
                maker.kept(frame, shot);
            } else {
                Optional<OutputFile.Content> content = maker.make(frame, shot);
                if (content.isEmpty()) {
                    return false;
                }
                written.write(own.get(0), content.get());
                receipt.sign(own, written, new byte[0]);
            }
            progress.count(isKept);
        }
        return true;
    }
}
