package hsr.benchmarks.run;

import hsr.model.Algorithm;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Renderer;
import hsr.model.Scene;
import hsr.model.View;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;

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
    private View seen;
    private int threadCount;
    private Renderer renderer;

    @Setup
    public void setUp(BenchmarkParams benchmark) {
        Trial.endWithParent();
        Trial trial = new Trial(algorithm, scene, view, threads, plugins);
        method = trial.findAlgorithm();
        faces = trial.loadScene();
        seen = trial.makeView();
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
    public IdImage frame() {
        return renderer.render(seen, new Job(threadCount));
    }
}
