package hsr.cli;

import hsr.checking.pixels.Allowance;
import hsr.frames.CheckRun;
import hsr.frames.FrameVerdict;
import hsr.io.Text;
import java.io.PrintWriter;
import java.util.List;

/** The verdicts on many frames, as a table or as JSON. */
record SeriesReport(
        boolean passed,
        String scene,
        String allow,
        long framesPassed,
        long framesFailed,
        long framesNotJudged,
        int framesKept,
        long wrongPixels,
        long allowedPixels,
        List<FrameVerdict> frames) {
    private static final int MOST_ROWS = 20;

    static SeriesReport of(CheckRun.Summary summary, String scene, Allowance allowance) {
        List<FrameVerdict> verdicts = summary.verdicts();
        return new SeriesReport(
                summary.passed() == verdicts.size(),
                scene,
                allowance.toString(),
                summary.passed(),
                verdicts.size() - summary.passed() - summary.notJudged(),
                summary.notJudged(),
                summary.kept(),
                verdicts.stream().mapToLong(FrameVerdict::wrongPixels).sum(),
                verdicts.stream().mapToLong(FrameVerdict::allowedPixels).sum(),
                verdicts);
    }

    void print(PrintWriter out) {
        String all = Text.count(frames.size(), "frame");
        out.println(scene + ": " + all
                + (framesKept == 0 ? "" : " (" + Text.whole(framesKept) + " judged in an earlier run)")
                + ", " + Text.count(wrongPixels, "wrong pixel") + "; allowed: " + allow);
        printWorst(
                frames.stream()
                        .filter(verdict -> !verdict.passed() || verdict.wrongPixels() > 0)
                        .toList(),
                out);
        frames.stream()
                .filter(verdict -> verdict.hint() != null)
                .findFirst()
                .ifPresent(verdict -> out.println("Frame " + verdict.frame() + ": " + verdict.hint()));
        long coarse = frames.stream().mapToLong(FrameVerdict::coarsePixels).sum();
        if (coarse > 0) {
            out.println(CheckReport.warningOf(coarse));
        }
        out.println(
                passed
                        ? "PASSED"
                        : "FAILED: " + Text.whole(frames.size() - framesPassed) + " of " + all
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
