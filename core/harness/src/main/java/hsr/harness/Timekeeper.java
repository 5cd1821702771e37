package hsr.harness;

import hsr.harness.Outcome.Cost;
import hsr.harness.Outcome.RoundTrip;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Renderer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Notes what an algorithm in another process says of each step. */
final class Timekeeper {
    private final SelfTimed algorithm;
    private final ClaimedTimes preparations;
    private final ClaimedTimes frames;
    private Map<String, Long> preparationCounters = Map.of();

    Timekeeper(SelfTimed algorithm, int threads) {
        this.algorithm = algorithm;
        preparations = ClaimedTimes.ofPreparations(threads);
        frames = ClaimedTimes.ofFrames(threads);
    }

    Renderer prepare(Function<Job, Renderer> preparation, Job job) {
        Renderer renderer = preparation.apply(job);
        preparations.add(algorithm.lastStep());
        preparationCounters = algorithm.lastCounters();
        return (view, frame) -> {
            IdImage image = renderer.render(view, frame);
            frames.add(algorithm.lastStep());
            return image;
        };
    }

    /** Where its claims are in doubt, the round trips stand in their place. */
    Cost cost(Cost fromOutside) {
        frames.keepLast(fromOutside.frames());
        Optional<String> doubt = frames.doubt().or(preparations::doubt);
        ToDoubleFunction<StepTime> time = doubt.isPresent() ? StepTime::roundTrip : StepTime::claimed;
        Map<String, Long> counters = new LinkedHashMap<>(preparationCounters);
        algorithm.lastCounters().forEach((name, count) -> counters.merge(name, count, Long::sum));
        return new Cost(
                Math.max(preparations.threads(), frames.threads()),
                fromOutside.frames(),
                preparations.median(time),
                frames.median(time),
                counters,
                0,
                new RoundTrip(
                        preparations.median(StepTime::roundTrip),
                        frames.median(StepTime::roundTrip),
                        doubt.orElse(null)),
                fromOutside.warmUp());
    }
}
