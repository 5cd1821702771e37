package hsr.benchmarks.run;

import hsr.harness.Outcome;
import hsr.harness.Runner;
import hsr.harness.Status;
import hsr.io.NpyWriter;
import hsr.io.OutputFile;
import hsr.model.Algorithm;
import hsr.model.BadInputException;
import hsr.model.Heap;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Renderer;
import hsr.model.Scene;
import hsr.model.UnavailableException;
import hsr.model.View;
import hsr.model.filter.ExactWork;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs a cell once, in a Java of its own, for its images and its counts. A crash or a hang ends only that Java. */
public final class Probe {
    /** The SHA-256 of each view's exact image tells which images need not be written. */
    record Order(Trial trial, double timeout, List<String> exactImages) implements Serializable {}

    /**
     * What the run gave. Counts are those of the preparation and the mean frame.
     *
     * @param framesMillis for all views together
     */
    record Report(
            Status status,
            String cause,
            String device,
            double prepareMillis,
            double framesMillis,
            List<String> images,
            Map<String, Long> counters,
            long questions,
            long exactDecisions,
            long keptBytes)
            implements Serializable {
        static Report failed(Status status, String cause) {
            return new Report(status, cause, "", 0, 0, List.of(), Map.of(), 0, 0, 0);
        }
    }

    static final String ORDER = "order";
    static final String REPORT = "report";

    private final Order order;
    private final Algorithm algorithm;
    private final Scene scene;
    private @Nullable Renderer renderer;
    private Job preparation = new Job();
    private long questionsInPreparing;

    private Probe(Order order) {
        this.order = order;
        algorithm = order.trial.findAlgorithm();
        scene = order.trial.loadScene();
    }

    static Path imageIn(Path folder, int view) {
        return folder.resolve("ids-" + view + ".npy");
    }

    /** Takes the folder that holds its order, and that gets its files. */
    public static void main(String[] args) throws IOException, ClassNotFoundException {
        Trial.endWithParent();
        // Only the last lines of the log are quoted, and those of a stack trace would not name the fault.
        Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> System.err.println(fault));
        Path folder = Path.of(args[0]);
        Report report;
        try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(folder.resolve(ORDER)))) {
            report = new Probe((Order) in.readObject()).run(folder);
        } catch (UnavailableException e) {
            report = Report.failed(Status.UNAVAILABLE, String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            report = Report.failed(Status.LIMIT, Heap.shortage("making the scene"));
        } catch (BadInputException e) {
            report = Report.failed(Heap.isBehind(e) ? Status.LIMIT : Status.ERROR, e.getMessage());
        }
        try (ObjectOutputStream out = new ObjectOutputStream(Files.newOutputStream(folder.resolve(REPORT)))) {
            out.writeObject(report);
        }
        Runtime.getRuntime().halt(0);
    }

    private Report run(Path folder) {
        String device = algorithm.device().orElse("");
        List<View> views = order.trial.makeViews();
        long questionsBefore = ExactWork.questions();
        List<Outcome.Cost> costs = new ArrayList<>();
        List<String> images = new ArrayList<>();
        for (View view : views) {
            Outcome<IdImage> outcome =
                    new Runner(order.trial.threadCount(), order.timeout, 1).run(this::preparedOnce, scene, view);
            if (!(outcome instanceof Outcome.Finished<IdImage> finished)) {
                Outcome.Failed<IdImage> failed = (Outcome.Failed<IdImage>) outcome;
                return Report.failed(failed.status(), failed.cause() + Inspection.inView(images.size(), views.size()));
            }
            String sha256 = finished.image().sha256();
            if (!sha256.equals(order.exactImages.get(images.size()))) {
                new OutputFile(imageIn(folder, images.size()), ".npy")
                        .write(out -> NpyWriter.write(finished.image(), out));
            }
            images.add(sha256);
            costs.add(finished.cost());
        }
        Map<String, Long> totals = new LinkedHashMap<>();
        costs.forEach(cost -> cost.counters().forEach((name, count) -> totals.merge(name, count, Long::sum)));
        totals.replaceAll(
                (name, total) -> withMeanFrame(preparation.totals().getOrDefault(name, 0L), total, views.size()));
        long withRenderer = heapInUse();
        renderer = null;
        return new Report(
                Status.OK,
                "",
                device,
                costs.get(0).prepareMillis(),
                costs.stream().mapToDouble(Outcome.Cost::renderMillis).sum(),
                images,
                totals,
                withMeanFrame(questionsInPreparing, ExactWork.questions() - questionsBefore, views.size()),
                withMeanFrame(
                        preparation.exactDecisions(),
                        costs.stream().mapToLong(Outcome.Cost::exactDecisions).sum(),
                        views.size()),
                Math.max(0, withRenderer - heapInUse()));
    }

    private Renderer preparedOnce(Job job) {
        if (renderer == null) {
            long before = ExactWork.questions();
            preparation = job;
            renderer = algorithm.prepare(scene, job);
            questionsInPreparing = ExactWork.questions() - before;
        }
        return renderer;
    }

    /** From a total over the preparation and so many frames. */
    static long withMeanFrame(long inPreparing, long total, int frames) {
        return inPreparing + Math.round((double) (total - inPreparing) / frames);
    }

    private static long heapInUse() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP && pool.getCollectionUsage() != null)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }
}
