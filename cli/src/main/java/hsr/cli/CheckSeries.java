package hsr.cli;

import hsr.cli.CheckCommand.Output;
import hsr.frames.FilesInUse;
import hsr.frames.FrameFiles;
import hsr.frames.FrameVerdict;
import hsr.frames.Progress;
import hsr.frames.Receipt;
import hsr.frames.Receipts;
import hsr.harness.NamedScene;
import hsr.harness.NamedView;
import hsr.io.OutputFile;
import hsr.io.PendingJUnitFile;
import hsr.io.Text;
import hsr.model.BadInputException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs {@code check} for many frames, and sums them up. */
record CheckSeries(CheckCommand command, NamedScene scene, FrameJudge judge) {
    private static final int MOST_ROWS = 20;

    record Printed(
            boolean passed,
            String scene,
            String allow,
            long framesPassed,
            long framesFailed,
            long framesNotJudged,
            int framesKept,
            long wrongPixels,
            long allowedPixels,
            List<FrameVerdict> frames) {}

    int run(List<NamedView> frames, Optional<OutputFile> junit) {
        List<List<Output>> outputs =
                frames.stream().map(frame -> command.claimFiles(frame.name())).toList();
        FrameFiles files = command.files.frameFiles(command.series.overwrites);
        junit.map(OutputFile::path)
                .filter(path -> !command.series.overwrites && PendingJUnitFile.holdsOtherContent(path))
                .ifPresent(path -> {
                    throw FilesInUse.wouldBeLost(List.of(path));
                });
        Optional<Receipts> receipts = Receipts.inCache(Receipts.runOf(
                scene.scene(),
                command.optionsBut("--threads", "--timeout", "--json", "--junit", "--overwrite"),
                command.plugins));
        Progress progress = new Progress(frames.size());
        List<FrameVerdict> verdicts = new ArrayList<>();
        for (int k = 0; k < frames.size(); k++) {
            command.status().show(progress.at(frames.get(k)));
            try {
                verdicts.add(verdictOn(frames.get(k), outputs.get(k), files, receipts, progress));
            } catch (BadInputException e) {
                verdicts.add(FrameVerdict.notJudged(frames.get(k).name(), e.getMessage()));
                progress.count(false);
            }
        }
        verdicts.sort(FrameVerdict.WORST_FIRST);
        Printed summary = summaryOf(verdicts, progress.kept());
        junit.ifPresent(file -> file.write(out -> FrameVerdict.writeJUnit(scene.name(), verdicts, out)));
        // A run that is not whole keeps its receipts, so that the next judges only the rest.
        if (summary.framesNotJudged == 0 || summary.framesNotJudged == verdicts.size()) {
            receipts.ifPresent(Receipts::discard);
        }
        return conclude(summary);
    }

    private FrameVerdict verdictOn(
            NamedView frame, List<Output> outputs, FrameFiles files, Optional<Receipts> receipts, Progress progress) {
        FrameJudge.Opened opened = judge.open(frame);
        List<String> inputs = new ArrayList<>(List.of("position " + frame.position()));
        opened.images().forEach(image -> inputs.add(image.fingerprint().get()));
        Receipt receipt =
                receipts.map(all -> all.of(frame, opened.shot(), inputs)).orElseGet(Receipt::unkept);
        List<OutputFile> own = outputs.stream().map(Output::file).toList();
        Optional<FrameVerdict> kept = receipt.noteIfIntact(own, files)
                .filter(note -> !command.series.overwrites)
                .map(FrameVerdict::ofNote);
        FrameVerdict verdict = kept.orElseGet(() -> {
            CheckReport report = judge.report(opened);
            outputs.forEach(
                    output -> files.write(output.file(), output.content().apply(report)));
            FrameVerdict fresh = report.summary(frame.name());
            receipt.sign(own, files, fresh.toNote());
            return fresh;
        });
        progress.count(kept.isPresent());
        return verdict;
    }

    private Printed summaryOf(List<FrameVerdict> verdicts, int kept) {
        long passed = verdicts.stream().filter(FrameVerdict::passed).count();
        long notJudged =
                verdicts.stream().filter(verdict -> verdict.error() != null).count();
        return new Printed(
                passed == verdicts.size(),
                scene.name(),
                judge.allowance().toString(),
                passed,
                verdicts.size() - passed - notJudged,
                notJudged,
                kept,
                verdicts.stream().mapToLong(FrameVerdict::wrongPixels).sum(),
                verdicts.stream().mapToLong(FrameVerdict::allowedPixels).sum(),
                verdicts);
    }

    private int conclude(Printed summary) {
        if (summary.framesNotJudged > 0 && summary.framesNotJudged == summary.frames.size()) {
            throw new BadInputException(String.valueOf(summary.frames.get(0).error()));
        }
        if (command.run.json) {
            Json.print(summary, command.out());
        } else {
            print(summary, command.out());
        }
        if (summary.framesNotJudged > 0) {
            throw new BadInputException(summary.frames.get(0).error() + "; "
                    + Text.count(summary.framesNotJudged, "frame") + " could not be judged");
        }
        return summary.passed ? Hsr.SUCCESS : Hsr.NOT_RIGHT;
    }

    private static void print(Printed summary, PrintWriter out) {
        String all = Text.count(summary.frames.size(), "frame");
        out.println(summary.scene + ": " + all
                + (summary.framesKept == 0 ? "" : " (" + Text.whole(summary.framesKept) + " judged in an earlier run)")
                + ", " + Text.count(summary.wrongPixels, "wrong pixel") + "; allowed: " + summary.allow);
        printWorst(
                summary.frames.stream()
                        .filter(verdict -> !verdict.passed() || verdict.wrongPixels() > 0)
                        .toList(),
                out);
        summary.frames.stream()
                .filter(verdict -> verdict.hint() != null)
                .findFirst()
                .ifPresent(verdict -> out.println("Frame " + verdict.frame() + ": " + verdict.hint()));
        long coarse =
                summary.frames.stream().mapToLong(FrameVerdict::coarsePixels).sum();
        if (coarse > 0) {
            out.println(CheckReport.warningOf(coarse));
        }
        out.println(
                summary.passed
                        ? "PASSED"
                        : "FAILED: " + Text.whole(summary.frames.size() - summary.framesPassed) + " of " + all
                                + " did not pass. Add --frame NAME to look into one.");
    }

    private static void printWorst(List<FrameVerdict> flawed, PrintWriter out) {
        if (flawed.isEmpty()) {
            return;
        }
        Table table = new Table("lrrl").row("frame", "wrong", "allowed", "causes");
        flawed.stream()
                .limit(MOST_ROWS)
                .forEach(verdict -> table.row(
                        verdict.frame(),
                        verdict.error() != null ? "" : Text.whole(verdict.wrongPixels()),
                        verdict.error() != null ? "" : Text.whole(verdict.allowedPixels()),
                        verdict.causesInWords()));
        out.println();
        table.print(out);
        if (flawed.size() > MOST_ROWS) {
            out.println("and " + Text.whole((long) flawed.size() - MOST_ROWS) + " more; --json and --junit list all");
        }
        out.println();
    }
}
