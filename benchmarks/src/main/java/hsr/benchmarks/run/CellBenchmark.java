package hsr.benchmarks.run;

import hsr.model.Algorithm;
import hsr.model.Job;
import hsr.model.Renderer;
import hsr.model.Scene;
import hsr.model.View;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.Blackhole;

/** What JMH times. The parameters are those of a {@link Trial}. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, and then calls setUp.
public class CellBenchmark {
    @Param("")
    public String algorithm;

    @Param("")
    public String scene;

    @Param("")
    public String view;

    @Param("")
    public String threads;

    @Param("")
    public String plugins;

    private Algorithm method;
    private Scene faces;
    private List<View> views;
    private int threadCount;
    private Renderer renderer;

    @Setup
    public void setUp(BenchmarkParams benchmark) {
        Trial.endWithParent();
        Trial trial = new Trial(algorithm, scene, view, threads, plugins);
        method = trial.findAlgorithm();
        faces = trial.loadScene();
        views = trial.makeViews();
        threadCount = trial.threadCount();
        if (benchmark.getBenchmark().endsWith("frame")) {
            renderer = prepare();
        }
    }

    @Benchmark
    public Renderer prepare() {
        return method.prepare(faces, new Job(threadCount));
    }

    @Benchmark
    public void frame(Blackhole images) {
        if (views.size() == 1) {
            images.consume(renderer.render(views.get(0), new Job(threadCount)));
            return;
        }
        for (int view = 0; view < views.size(); view++) {
            long start = System.nanoTime();
            images.consume(renderer.render(views.get(view), new Job(threadCount)));
            ViewTimes.add(view, System.nanoTime() - start);
        }
    }
}
