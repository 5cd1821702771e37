package hsr.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

/** Plays out warm-ups with a budget of 10 s, on a clock of its own. */
class SteadinessTest {
    private double now;

    /** Both functions take the seconds since the warm-up began. */
    private Steadiness warmUp(DoubleUnaryOperator frameMillis, DoubleUnaryOperator compilingSeconds) {
        Steadiness steadiness = new Steadiness(10, () -> 100 + compilingSeconds.applyAsDouble(now));
        while (!steadiness.isOver()) {
            double millis = frameMillis.applyAsDouble(now);
            now += millis / 1000;
            steadiness.add(millis, now);
        }
        return steadiness;
    }

    @Test
    void evenTimesEndItAfterThreeWindows() {
        assertThat(warmUp(at -> 125, at -> 0).verdict(125)).isEqualTo(new Outcome.WarmUp(true, 12, 1.5, 10));
    }

    @Test
    void aFewSlowFramesDoNotProlongIt() {
        assertThat(warmUp(at -> at % 0.3 < 0.01 ? 60 : 6, at -> 0).verdict(6).seconds())
                .isLessThan(2);
    }

    @Test
    void itOutlastsFallingTimes() {
        Outcome.WarmUp verdict = warmUp(at -> Math.max(6, 12 - 2 * at), at -> 0).verdict(6);
        assertThat(verdict.steady()).isTrue();
        assertThat(verdict.seconds()).isBetween(4.0, 5.0);
    }

    @Test
    void itOutlastsEvenTimesWhileJavaCompiles() {
        Outcome.WarmUp verdict =
                warmUp(at -> at < 3 ? 12 : 6, at -> Math.min(at, 3) / 2).verdict(6);
        assertThat(verdict.steady()).isTrue();
        assertThat(verdict.seconds()).isBetween(4.0, 5.0);
    }

    @Test
    void timesThatNeverSettleEndWithTheBudgetAndAreCalledUnsteady() {
        Outcome.WarmUp verdict =
                warmUp(at -> (int) at % 2 == 0 ? 6 : 8, at -> 0).verdict(7);
        assertThat(verdict.steady()).isFalse();
        assertThat(verdict.seconds()).isBetween(10.0, 10.01);
    }

    @Test
    void framesTooLongToCompareAreNotCalledSteady() {
        assertThat(warmUp(at -> 6000, at -> 0).verdict(6000)).isEqualTo(new Outcome.WarmUp(false, 2, 12, 10));
    }

    @Test
    void timesThatMoveAfterwardsAreCalledUnsteady() {
        Steadiness steadiness = warmUp(at -> 10, at -> 0);
        assertThat(steadiness.verdict(11).steady()).isTrue();
        assertThat(steadiness.verdict(12).steady()).isFalse();
        assertThat(steadiness.verdict(8).steady()).isFalse();
    }
}
