package hsr.checking.fuzz;

import hsr.checking.pixels.Allowance;
import hsr.checking.scenes.Draw;
import hsr.checking.scenes.Kind;
import hsr.io.Text;
import hsr.model.Job;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.Supplier;

/**
 * Tries numbered draws until one shows a fault. A gross fault often shows first as a small error, so after a mild one
 * fuzzing goes on a little, and reports the worst.
 */
public record Campaign(LongFunction<Draw> draws, long count) {
    private static final int FURTHER_SCENES = 60;
    private static final Duration FURTHER_TIME = Duration.ofSeconds(30);

    /** How a campaign ended, after how many scenes. */
    public record Result(long scenes, Optional<Finding> finding) {}

    /** Tries a renderer on one draw. */
    @FunctionalInterface
    public interface Examination {
        Optional<Lead> of(Draw draw);
    }

    /** Without end, from one seed, taking the kinds in turn. */
    static Campaign atRandom(List<Kind> kinds, long seed) {
        long first = new Random(seed).nextLong();
        return new Campaign(
                number -> new Draw(kinds.get((int) (number % kinds.size())), (first + number) & (1L << 47) - 1),
                Long.MAX_VALUE);
    }

    /** Each thread makes an examination of its own, and goes on while the number of the next draw is allowed. */
    public Result run(Supplier<Examination> examinations, LongPredicate mayGoOn, int threads) {
        NavigableMap<Long, Lead> leads = new ConcurrentSkipListMap<>();
        long scenes = examine(0, number -> leads.isEmpty() && mayGoOn.test(number), examinations, threads, leads);
        if (leads.isEmpty()) {
            return new Result(scenes, Optional.empty());
        }
        long end = leads.firstKey() + 1 + FURTHER_SCENES;
        long deadline = System.nanoTime() + FURTHER_TIME.toNanos();
        scenes += examine(
                scenes,
                number -> number < end
                        && System.nanoTime() < deadline
                        && worst(leads).severity().isBelow(Severity.WORST),
                examinations,
                threads,
                leads);
        Lead worst = worst(leads);
        Finding finding = worst.follow();
        if (worst.severity().isRounding() && finding.repeats()) {
            finding.remark("Nothing worse showed in " + Text.count(scenes, "scene")
                    + leads.values().stream()
                            .flatMap(lead -> lead.severity().remedy().stream())
                            .reduce(Allowance::joinedWith)
                            .map(remedy -> ", and --allow " + remedy + " would pass them.")
                            .orElse("."));
        }
        return new Result(scenes, Optional.of(finding));
    }

    /** The first among equals. */
    private static Lead worst(NavigableMap<Long, Lead> leads) {
        return leads.values().stream()
                .reduce((a, b) -> a.severity().isBelow(b.severity()) ? b : a)
                .orElseThrow();
    }

    /** Examines consecutive draws, and returns how many. */
    private long examine(
            long first, LongPredicate mayGoOn, Supplier<Examination> examinations, int threads, Map<Long, Lead> leads) {
        AtomicLong next = new AtomicLong(first);
        Job job = new Job(threads);
        job.inParallel(threads, () -> task -> {
            Examination examination = examinations.get();
            for (long number = next.get(); number < count && mayGoOn.test(number); number = next.get()) {
                job.checkpoint();
                if (next.compareAndSet(number, number + 1)) {
                    Optional<Lead> lead = examination.of(draws.apply(number));
                    if (lead.isPresent()) {
                        leads.put(number, lead.get());
                    }
                }
            }
        });
        return next.get() - first;
    }
}
