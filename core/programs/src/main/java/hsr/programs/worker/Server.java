package hsr.programs.worker;

import hsr.harness.NamedScene;
import hsr.io.ComputedArray;
import hsr.io.DepthImage;
import hsr.io.DepthKind;
import hsr.io.FileNames;
import hsr.io.Precision;
import hsr.io.SurfaceImage;
import hsr.model.Algorithm;
import hsr.model.BadInputException;
import hsr.model.Heap;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.SamplePositions;
import hsr.model.UnavailableException;
import hsr.model.View;
import hsr.programs.Images;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;

/** The worker's end of the protocol, for an algorithm in Java. */
public final class Server {
    /** Answers the requests that take the options of hsr's commands. */
    public interface Commands {
        /** Takes options as {@code hsr check} does, and gives its JSON. */
        String verdict(LoadedScene scene, View view, String options, Images images);

        Answer answer(Call call, Slots slots);

        /** Gives up what it has kept for a scene that is replaced. */
        void forget(LoadedScene scene);
    }

    private static final int LONGEST_OPTIONS = 4096;
    private static final int TOKEN_BYTES = 16;

    private final Algorithm algorithm;
    private final Commands commands;
    private final Input in;
    private final Output out;
    private final Slots slots;
    private SharedMemory shared = SharedMemory.none();

    public Server(Algorithm algorithm, Commands commands, InputStream in, OutputStream out) {
        this.algorithm = algorithm;
        this.commands = commands;
        slots = new Slots(algorithm, commands::forget);
        this.in = new Input(in);
        this.out = new Output(out);
    }

    /**
     * Answers until its input ends. A request that cannot be met gets a FAIL, but running out of memory ends it.
     *
     * @throws BadInputException if the input does not follow the protocol
     */
    public void serve() throws IOException {
        new Claims(algorithm.isExact(), true, true).write(out);
        out.flush();
        try {
            while (in.awaitByte()) {
                shared.startRequest();
                answer(in.tag(Tag.LOAD, Tag.VIEW, Tag.TEST, Tag.SLOT, Tag.CALL, Tag.CALN, Tag.SHAR));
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
                case SLOT -> choose(in.whole());
                case CALL -> call(Call.read(in));
                case CALN -> call(Call.readNamed(in, shared));
                case SHAR ->
                    share(in.text(LONGEST_OPTIONS), in.bytes(TOKEN_BYTES).array());
                default -> judge(Look.read(in), in.text(LONGEST_OPTIONS), Call.readImages(in));
            }
        } catch (RuntimeException e) {
            // A FAIL would blame the request.
            Heap.rethrowShortageIn(e);
            out.tag(Tag.FAIL);
            out.text(String.valueOf(
                    (e instanceof BadInputException || e instanceof UnavailableException) ? e.getMessage() : e));
        }
    }

    private void choose(int other) throws IOException {
        slots.choose(other);
        finish(new Job(), 0);
    }

    private void share(String file, byte[] token) throws IOException {
        shared = SharedMemory.open(FileNames.pathOf(file), token);
        finish(new Job(), 0);
    }

    private void load() throws IOException {
        // The last scene's memory is given up first, and a refused scene leaves none.
        slots.clear();
        Load load = Load.read(in);
        Job job = Slots.jobOf(load.threads());
        long start = System.nanoTime();
        slots.load(NamedScene.of(LoadedScene.NAME, load.scene()), job);
        finish(job, System.nanoTime() - start);
    }

    private void render(Look look) throws IOException {
        LoadedScene ready = slots.current();
        View view = look.view();
        Job job = new Job(ready.threads());
        long start = System.nanoTime();
        IdImage image = job.run(() -> ready.renderer().render(view, job));
        long nanos = System.nanoTime() - start;
        out.tag(Tag.IDS4);
        out.file(ComputedArray.of(image, 1)::writeValuesTo);
        if (look.wantsDepths()) {
            SurfaceImage surface = new SurfaceImage(ready.scene(), view, SamplePositions.GRID, image, ready.threads());
            out.tag(Tag.DEP8);
            out.file(new DepthImage(surface, DepthKind.NDC, 0).toArray(Precision.FLOAT64)::writeValuesTo);
        }
        finish(job, nanos);
    }

    private void judge(Look look, String options, Images images) throws IOException {
        long start = System.nanoTime();
        String verdict = commands.verdict(slots.current(), look.view(), options, images);
        out.tag(Tag.JSON);
        out.text(verdict);
        finish(new Job(), System.nanoTime() - start);
    }

    private void call(Call call) throws IOException {
        long start = System.nanoTime();
        Answer answer = commands.answer(call, slots);
        long nanos = System.nanoTime() - start;
        answer.write(out, shared);
        finish(new Job(), nanos);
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
