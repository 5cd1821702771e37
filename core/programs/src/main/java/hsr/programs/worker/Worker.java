package hsr.programs.worker;

import hsr.harness.RunFailure;
import hsr.harness.SelfTimed;
import hsr.harness.Status;
import hsr.harness.StepTime;
import hsr.model.Job;
import hsr.model.Renderer;
import hsr.model.Scene;
import hsr.model.View;
import hsr.programs.Images;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A long-running program as an algorithm. It is started when first needed, and again after a failure, and takes one
 * request at a time. A step that fails throws {@link RunFailure}.
 */
public final class Worker implements SelfTimed, AutoCloseable {
    /** Starting an interpreter is no part of a step, however short the limit on those. */
    private static final double LEAST_SECONDS_TO_GREET = 5;

    private final WorkerCommand command;
    private final double timeoutSeconds;

    private @Nullable Connection connection;
    private @Nullable Claims claims;

    /** Why it has never greeted. A worker that hangs there is waited for only once. */
    private @Nullable RunFailure silence;

    private @Nullable Load loaded;
    private StepTime lastStep = new StepTime(0, 0, 0, 0, 1);
    private Map<String, Long> lastCounters = Map.of();

    /** The limit is for each preparation and each frame. */
    public Worker(WorkerCommand command, double timeoutSeconds) {
        this.command = command;
        this.timeoutSeconds = timeoutSeconds;
    }

    public WorkerCommand command() {
        return command;
    }

    @Override
    public String name() {
        return command.name();
    }

    @Override
    public String summary() {
        return "a worker: " + command.command();
    }

    @Override
    public boolean isExact() {
        return claimsIfAny().isExact();
    }

    /** None if it fails to greet. Its first step then fails in the same way. */
    public Claims claimsIfAny() {
        try {
            return claims();
        } catch (RunFailure e) {
            return Claims.NONE;
        }
    }

    private synchronized Claims claims() {
        if (claims == null) {
            connect(timeoutSeconds);
        }
        return Objects.requireNonNull(claims);
    }

    @Override
    public synchronized Renderer prepare(Scene scene, Job job) {
        Load load = new Load(scene, job.threads());
        load(load, timeoutSeconds);
        return (view, frame) ->
                Objects.requireNonNull(look(load, Look.at(claims().adapt(view), false), timeoutSeconds).ids);
    }

    /** Prepares and renders on one thread, and gives the depths too if the worker has them. */
    public synchronized Images render(Scene scene, View view, double seconds) {
        Reply reply = look(new Load(scene, 1), Look.at(claims().adapt(view), true), seconds);
        return new Images(Images.of(Objects.requireNonNull(reply.ids)).ids(), reply.depths);
    }

    /** Writes what {@link #render} sends, so that a worker can read it from a file under a debugger. */
    public static void writeRequests(Scene scene, View view, OutputStream file) throws IOException {
        Output out = new Output(file);
        new Load(scene, 1).write(out);
        Look.at(view, true).write(out);
        out.flush();
    }

    @Override
    public synchronized StepTime lastStep() {
        return lastStep;
    }

    @Override
    public synchronized Map<String, Long> lastCounters() {
        return lastCounters;
    }

    private void load(Load load, double seconds) {
        loaded = null;
        ask("preparing", load::write, null, seconds);
        loaded = load;
    }

    private synchronized Reply look(Load load, Look look, double seconds) {
        if (!load.equals(loaded)) {
            load(load, seconds);
        }
        return ask("rendering", look::write, look, seconds);
    }

    private interface Request {
        void write(Output out) throws IOException;
    }

    private record Timed(Reply reply, StepTime time) {}

    private Reply ask(String doing, Request request, @Nullable Look look, double seconds) {
        connect(seconds);
        Timed timed = exchange(doing, seconds, (in, out) -> {
            long bytesBefore = in.count() + out.count();
            long start = System.nanoTime();
            request.write(out);
            out.flush();
            long sent = System.nanoTime();
            Reply reply = new Reply(in, look);
            return new Timed(
                    reply,
                    new StepTime(
                            1000 * reply.seconds,
                            (reply.firstValueNanos - sent) / 1e6,
                            (System.nanoTime() - start) / 1e6,
                            in.count() + out.count() - bytesBefore,
                            reply.threads));
        });
        if (timed.reply.refusal != null) {
            throw new RunFailure(Status.ERROR, "it gave up while " + doing + ", saying: " + timed.reply.refusal);
        }
        lastStep = timed.time;
        lastCounters = timed.reply.counters;
        return timed.reply;
    }

    private void connect(double seconds) {
        if (silence != null) {
            throw silence;
        }
        if (connection == null) {
            try {
                connection = new Connection(command);
                Claims greeting = exchange(
                        "starting",
                        Math.max(LEAST_SECONDS_TO_GREET, Math.max(seconds, timeoutSeconds)),
                        (in, out) -> Claims.read(in));
                claims = claims == null ? greeting : claims;
            } catch (RunFailure e) {
                silence = claims == null ? e : null;
                throw e;
            }
        }
    }

    private <T> T exchange(String doing, double seconds, Connection.Exchange<T> exchange) {
        try {
            return Objects.requireNonNull(connection).exchange(doing, seconds, exchange);
        } catch (RuntimeException | Error e) {
            close();
            throw e;
        }
    }

    /** Ends its process, and all that it started. Another request starts a fresh one. */
    @Override
    public synchronized void close() {
        Connection open = connection;
        connection = null;
        loaded = null;
        if (open != null) {
            open.close();
        }
    }
}
