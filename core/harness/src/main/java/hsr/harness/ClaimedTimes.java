package hsr.harness;

import hsr.io.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** The steps of one kind that another process has timed, and whether its times can be believed. */
public final class ClaimedTimes {
    /** Two processes' clocks may tick at slightly different rates, and a clock may round up. */
    private static final double CLOCK_FACTOR = 1.02;

    private static final double CLOCK_MILLIS = 0.002;

    /** Ten terabytes a second, which is more than any memory takes. */
    private static final double LEAST_MILLIS_A_BYTE = 1e-10;

    // What an honest worker may spend outside its clock: on being scheduled, on copying arrays, and on the pipe.
    private static final double WAKING_MILLIS = 5;
    private static final double COLD_MILLIS = 500;
    private static final double COPYING_MILLIS_A_BYTE = 4e-6;
    private static final double PIPING_MILLIS_A_BYTE = 25e-6;
    private static final double SHARE_OF_CLAIM = 0.5;

    /** Too quick for the limits above, a frame in the wrong unit still waits hundreds of times its claim. */
    private static final double MOST_WAIT_FOR_A_CLAIM = 100;

    private static final double QUICKEST_WAKING_MILLIS = 0.25;

    /** With fewer steps, the median may be one in which the worker was still loading its code. */
    private static final int STEPS_TO_BE_WARM = 4;

    private final boolean areFrames;
    private final int threadsAllowed;
    private final List<StepTime> steps = new ArrayList<>();

    private ClaimedTimes(boolean areFrames, int threadsAllowed) {
        this.areFrames = areFrames;
        this.threadsAllowed = threadsAllowed;
    }

    public static ClaimedTimes ofPreparations(int threadsAllowed) {
        return new ClaimedTimes(false, threadsAllowed);
    }

    public static ClaimedTimes ofFrames(int threadsAllowed) {
        return new ClaimedTimes(true, threadsAllowed);
    }

    public void add(StepTime step) {
        steps.add(step);
    }

    /** Forgets the steps of a warm-up. */
    void keepLast(int count) {
        steps.subList(0, steps.size() - count).clear();
    }

    /** Of the later half. */
    double median(ToDoubleFunction<StepTime> measure) {
        return Runner.medianOfLaterHalf(
                steps.stream().map(measure::applyAsDouble).toList());
    }

    int threads() {
        return steps.stream().mapToInt(StepTime::threads).reduce(1, Math::max);
    }

    /** Why its times are not to be ranked, as a clause that starts with "it". */
    public Optional<String> doubt() {
        return steps.stream()
                .flatMap(step -> impossibility(step).stream())
                .findFirst()
                .or(this::shortfall);
    }

    private Optional<String> impossibility(StepTime step) {
        if (!(step.claimed() >= (areFrames ? LEAST_MILLIS_A_BYTE * (double) step.bytes() : 0))) {
            return Optional.of(claim(step.claimed()) + ", which no machine can do");
        }
        if (step.claimed() > CLOCK_FACTOR * step.roundTrip() + CLOCK_MILLIS) {
            return Optional.of(
                    claim(step.claimed()) + " whose whole round trip took " + Text.figure(step.roundTrip()) + " ms");
        }
        return step.threads() > threadsAllowed
                ? Optional.of("it used " + step.threads() + " threads where " + threadsAllowed + " may work")
                : Optional.empty();
    }

    /** One late reply proves nothing, so this goes by the median, or by all. */
    private Optional<String> shortfall() {
        boolean isWarm = steps.size() >= STEPS_TO_BE_WARM;
        boolean isAlwaysFarOff = areFrames
                && isWarm
                && steps.stream()
                        .allMatch(step ->
                                step.waited() > MOST_WAIT_FOR_A_CLAIM * step.claimed() + QUICKEST_WAKING_MILLIS);
        return (isAlwaysFarOff || median(ClaimedTimes::unexplained) > (isWarm ? WAKING_MILLIS : COLD_MILLIS))
                ? Optional.of(claim(median(StepTime::claimed)) + " whose round trip took "
                        + Text.figure(median(StepTime::roundTrip)) + " ms, more than the pipe explains")
                : Optional.empty();
    }

    private static double unexplained(StepTime step) {
        double bytes = (double) step.bytes();
        return Math.max(step.waited() - COPYING_MILLIS_A_BYTE * bytes, step.roundTrip() - PIPING_MILLIS_A_BYTE * bytes)
                - (1 + SHARE_OF_CLAIM) * step.claimed();
    }

    private String claim(double millis) {
        return Text.format("it claims %.3g ms for a %s", millis, areFrames ? "frame" : "preparation");
    }
}
