package hsr.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClaimedTimesTest {
    private static final long FULL_HD = 4L * 1920 * 1080;

    private static ClaimedTimes frames(int count, StepTime step) {
        ClaimedTimes times = ClaimedTimes.ofFrames(2);
        IntStream.range(0, count).forEach(k -> times.add(step));
        return times;
    }

    @ParameterizedTest
    @CsvSource({"30, 31, 45, 1", "0.3, 1, 20, 2", "300, 400, 500, 2"})
    void anHonestClaimIsBelieved(double claimed, double waited, double roundTrip, int threads) {
        assertThat(frames(9, new StepTime(claimed, waited, roundTrip, FULL_HD, threads))
                        .doubt())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "0, 31, 45, 1, no machine",
        "-1, 31, 45, 1, no machine",
        "NaN, 31, 45, 1, no machine",
        "1e-6, 1, 15, 1, no machine",
        "30000, 31, 45, 1, whole round trip took 45",
        "Infinity, 31, 45, 1, whole round trip",
        "30, 31, 45, 3, 3 threads where 2",
        "1, 80, 95, 1, more than the pipe explains",
        "0.003, 3, 15, 1, more than the pipe explains",
        "1, 1, 400, 1, more than the pipe explains"
    })
    void aFalseOneIsNot(double claimed, double waited, double roundTrip, int threads, String doubt) {
        assertThat(frames(9, new StepTime(claimed, waited, roundTrip, FULL_HD, threads))
                        .doubt()
                        .orElseThrow())
                .contains(doubt);
    }

    @Test
    void oneLateReplyProvesNothing() {
        StepTime late = new StepTime(1, 300, 310, FULL_HD, 1);
        assertThat(frames(1, late).doubt()).isEmpty();
        ClaimedTimes times = frames(9, new StepTime(1, 2, 12, FULL_HD, 1));
        times.add(late);
        assertThat(times.doubt()).isEmpty();
    }

    @Test
    void aPreparationMayTakeNoTime() {
        ClaimedTimes times = ClaimedTimes.ofPreparations(1);
        times.add(new StepTime(0, 0.1, 9, FULL_HD, 1));
        assertThat(times.doubt()).isEmpty();
    }
}
