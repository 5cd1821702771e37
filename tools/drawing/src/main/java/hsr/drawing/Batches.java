package hsr.drawing;

import hsr.model.Job;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Shares out work whose items differ a thousandfold in cost, in batches small enough to even that out. */
final class Batches {
    private static final int ITEMS_A_BATCH = 32;

    /** Adds what one item gives to a list. */
    @FunctionalInterface
    interface Work<T> {
        void on(int item, List<T> into);
    }

    private Batches() {}

    /** In the order of the items, whatever the threads. */
    static <T> List<T> collect(int items, Job job, Work<T> work) {
        List<List<T>> parts = Stream.<List<T>>generate(ArrayList::new)
                .limit((items + ITEMS_A_BATCH - 1) / ITEMS_A_BATCH)
                .toList();
        job.inParallel(parts.size(), () -> part -> {
            for (int item = part * ITEMS_A_BATCH; item < Math.min(items, (part + 1) * ITEMS_A_BATCH); item++) {
                job.checkpoint();
                work.on(item, parts.get(part));
            }
        });
        List<T> all = new ArrayList<>();
        parts.forEach(all::addAll);
        return all;
    }
}
