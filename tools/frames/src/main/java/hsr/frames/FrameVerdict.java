package hsr.frames;

import com.fasterxml.jackson.databind.ObjectMapper;
import hsr.checking.Ruling;
import hsr.checking.pixels.Allowance;
import hsr.checking.pixels.Verdict;
import hsr.io.JUnitReport;
import hsr.io.Text;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a summary needs of one frame's check.
 *
 * @param wrongPixels allowed or not
 * @param causes the wrong pixels of each cause
 * @param error why the frame could not be judged; null if it was
 */
public record FrameVerdict(
        String frame,
        boolean passed,
        long covered,
        long wrongPixels,
        long allowedPixels,
        long coarsePixels,
        Map<String, Integer> causes,
        @Nullable String smallestAllow,
        @Nullable String hint,
        @Nullable String error) {
    /** Frames that could not be judged come first, then those with most pixels that are not allowed. */
    public static final Comparator<FrameVerdict> WORST_FIRST = Comparator.comparing(
                    (FrameVerdict verdict) -> verdict.error != null)
            .thenComparingLong(FrameVerdict::failingPixels)
            .thenComparingLong(FrameVerdict::wrongPixels)
            .reversed();

    private static final ObjectMapper MAPPER = new ObjectMapper();

    static FrameVerdict of(String frame, Ruling ruling, Optional<String> hint) {
        Verdict verdict = ruling.verdict();
        return new FrameVerdict(
                frame,
                verdict.passed(),
                ruling.exact().covered(),
                verdict.misses().size(),
                verdict.allowed(),
                ruling.coarseSamples(),
                ruling.causes(),
                verdict.smallestAllowance().map(Allowance::toString).orElse(null),
                hint.orElse(null),
                null);
    }

    public static FrameVerdict notJudged(String frame, String error) {
        return new FrameVerdict(frame, false, 0, 0, 0, 0, Map.of(), null, null, error);
    }

    public long failingPixels() {
        return wrongPixels - allowedPixels;
    }

    /** As in "edge 12, wrong 3"; or why it was not judged. */
    public String causesInWords() {
        return error != null
                ? "not judged: " + error
                : causes.entrySet().stream()
                        .map(cause -> cause.getKey() + " " + Text.whole(cause.getValue()))
                        .collect(Collectors.joining(", "));
    }

    /** For a {@link Receipt}. */
    public byte[] toNote() {
        try {
            return MAPPER.writeValueAsBytes(this);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static FrameVerdict ofNote(byte[] note) {
        try {
            return MAPPER.readValue(note, FrameVerdict.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One suite for the scene, with a test for each frame. */
    public static void writeJUnit(String scene, List<FrameVerdict> verdicts, OutputStream out) throws IOException {
        List<JUnitReport.Test> tests =
                verdicts.stream().map(FrameVerdict::toTest).toList();
        JUnitReport.write("hsr check", List.of(new JUnitReport.Suite(scene, tests)), out);
    }

    private JUnitReport.Test toTest() {
        if (error != null) {
            return new JUnitReport.Test(frame, JUnitReport.Result.ERROR, error, "");
        }
        return passed
                ? JUnitReport.Test.passed(frame)
                : new JUnitReport.Test(
                        frame,
                        JUnitReport.Result.FAILURE,
                        Text.count(failingPixels(), "wrong pixel") + " not allowed",
                        "Causes: " + causesInWords() + "."
                                + (smallestAllow == null ? "" : " It would take --allow " + smallestAllow + ".")
                                + (hint == null ? "" : " " + hint));
    }
}
