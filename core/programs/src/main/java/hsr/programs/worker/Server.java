package hsr.programs.worker;

import hsr.io.DepthImage;
import hsr.io.DepthKind;
import hsr.io.NpyArray;
import hsr.model.Algorithm;
import hsr.model.BadInputException;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Renderer;
import hsr.model.Scene;
import hsr.model.UnavailableException;
import hsr.model.View;
import hsr.programs.Images;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The worker's end of the protocol, for an algorithm in Java. */
public final class Server {
    /** Judges images of the loaded scene. */
    @FunctionalInterface
    public interface Judge {
        /** Takes options as {@code hsr check} does, and gives its JSON. */
        String verdict(Scene scene, View view, String options, Images images);
    }

    private static final int LONGEST_OPTIONS = 4096;

    private final Algorithm algorithm;
    private final Judge judge;
    private final Input in;
    private final Output out;

    private record Prepared(Load load, Renderer renderer) {}

    private @Nullable Prepared prepared;

    public Server(Algorithm algorithm, Judge judge, InputStream in, OutputStream out) {
        this.algorithm = algorithm;
        this.judge = judge;
        this.in = new Input(in);
        this.out = new Output(out);
    }

    /**
     * Answers until its input ends. A request that cannot be met gets a FAIL.
     *
     * @throws BadInputException if the input does not follow the protocol
     */
    public void serve() throws IOException {
        new Claims(algorithm.isExact(), true, true).write(out);
        out.flush();
        try {
            while (in.awaitByte()) {
                answer(in.tag(Tag.LOAD, Tag.VIEW, Tag.TEST));
                out.flush();
            }
        } catch (Garbage | EOFException e) {
            throw new BadInputException(
                            e instanceof Garbage ? "it has " + e.getMessage() : "it ends inside a request", e)
                    .in("byte " + in.count());
        }
    }

    private void answer(Tag request) throws IOException {
        try {
            switch (request) {
                case LOAD -> load();
                case VIEW -> render(Look.read(in));
                default -> judge(Look.read(in), in.text(LONGEST_OPTIONS), arrayBytes(), arrayBytes());
            }
        } catch (RuntimeException e) {
            out.tag(Tag.FAIL);
            out.text(String.valueOf(
                    (e instanceof BadInputException || e instanceof UnavailableException) ? e.getMessage() : e));
        }
    }

    private void load() throws IOException {
        // The last scene's memory is given up first, and a refused scene leaves none.
        prepared = null;
        Load load = Load.read(in);
        Job job = new Job(load.threads());
        long start = System.nanoTime();
        prepared = new Prepared(load, job.run(() -> algorithm.prepare(load.scene(), job)));
        finish(job, System.nanoTime() - start);
    }

    private void render(Look look) throws IOException {
        Prepared ready = requirePrepared();
        View view = look.view();
        Job job = new Job(ready.load.threads());
        long start = System.nanoTime();
        IdImage image = job.run(() -> ready.renderer.render(view, job));
        DepthImage depths =
                look.wantsDepths() ? new DepthImage(ready.load.scene(), view, image, DepthKind.NDC, 0) : null;
        long nanos = System.nanoTime() - start;
        out.tag(Tag.IDS4);
        for (int row = 0; row < view.rows(); row++) {
            out.bytes(image.rowBytes(row));
        }
        if (depths != null) {
            out.tag(Tag.DEP8);
            for (int sample = 0; sample < view.columns() * view.rows(); sample++) {
                out.real(depths.get(sample % view.columns(), sample / view.columns()));
            }
        }
        finish(job, nanos);
    }

    private byte[] arrayBytes() throws IOException {
        return in.bytes(in.whole("the length of an array", 0, Integer.MAX_VALUE))
                .array();
    }

    private void judge(Look look, String options, byte[] ids, byte[] depths) throws IOException {
        long start = System.nanoTime();
        Images images = new Images(
                ids.length == 0 ? null : NpyArray.of(ids, "ids"),
                depths.length == 0 ? null : NpyArray.of(depths, "depths"));
        String verdict = judge.verdict(requirePrepared().load.scene(), look.view(), options, images);
        out.tag(Tag.JSON);
        out.text(verdict);
        finish(new Job(), System.nanoTime() - start);
    }

    private Prepared requirePrepared() {
        if (prepared == null) {
            throw new BadInputException("no scene is loaded");
        }
        return prepared;
    }

    private void finish(Job job, long nanos) throws IOException {
        for (Map.Entry<String, Long> counter : job.totals().entrySet()) {
            out.tag(Tag.STAT);
            out.text(counter.getKey());
            out.wide(counter.getValue());
        }
        out.tag(Tag.DONE);
        out.whole(job.threadsUsed());
        out.real(nanos / 1e9);
    }
}
