package hsr.programs.worker;

import hsr.harness.RunFailure;
import hsr.harness.Status;
import hsr.io.TemporaryFolder;
import hsr.io.Text;
import hsr.programs.Log;
import hsr.programs.ProcessFamily;
import java.io.IOException;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * One running worker. Pipes cannot be interrupted, so a thread of its own uses them while the caller keeps the time.
 */
final class Connection implements AutoCloseable {
    /** Sends a request, reads a reply, or both. */
    @FunctionalInterface
    interface Exchange<T> {
        T over(Input in, Output out) throws IOException;
    }

    private static final long MILLIS_BETWEEN_LOOKS = 50;

    /** For a worker to end once its input has. */
    private static final double SECONDS_TO_END = 1;

    /** For reading what a worker that has ended left in the pipe. */
    private static final double SECONDS_TO_DRAIN = 0.2;

    private final TemporaryFolder folder = new TemporaryFolder("hsr-worker");
    private final Log log;
    private final ProcessFamily family;
    private final Input in;
    private final Output out;
    private final ExecutorService pipes;
    private boolean isInStep = true;

    Connection(WorkerCommand command) {
        try {
            log = new Log(folder);
            family = new ProcessFamily(
                    new ProcessBuilder(command.words())
                            .directory(command.folder().toAbsolutePath().toFile()),
                    log);
        } catch (IOException e) {
            folder.close();
            throw TemporaryFolder.fault(e);
        } catch (RunFailure e) {
            folder.close();
            throw e;
        }
        in = new Input(family.first().getInputStream());
        out = new Output(family.first().getOutputStream());
        pipes = Executors.newSingleThreadExecutor(task -> {
            Thread thread = new Thread(task, "hsr-pipes");
            thread.setDaemon(true);
            return thread;
        });
    }

    /**
     * After a failure the connection is only good for closing.
     *
     * @param doing a word such as "rendering", for messages
     * @throws RunFailure on a crash, a hang or garbage
     */
    <T> T exchange(String doing, double timeoutSeconds, Exchange<T> exchange) {
        long bytesBefore = in.count();
        isInStep = false;
        Future<T> reply = pipes.submit(() -> exchange.over(in, out));
        try {
            try {
                T result = await(reply, timeoutSeconds);
                isInStep = true;
                return result;
            } catch (TimeoutException e) {
                throw family.first().isAlive() ? hang(doing, timeoutSeconds, in.count() - bytesBefore) : end(doing);
            } catch (ExecutionException e) {
                throw failure(doing, e);
            }
        } catch (IOException e) {
            throw TemporaryFolder.fault(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private <T> T await(Future<T> reply, double timeoutSeconds)
            throws IOException, InterruptedException, ExecutionException, TimeoutException {
        long start = System.nanoTime();
        double limit = timeoutSeconds;
        while (true) {
            try {
                log.trim();
                return reply.get(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                double seconds = (System.nanoTime() - start) / 1e9;
                if (seconds >= limit) {
                    throw e;
                }
                // A process that it started may hold the pipe open after its own end.
                limit = family.first().isAlive() ? limit : Math.min(limit, seconds + SECONDS_TO_DRAIN);
            }
        }
    }

    private RunFailure hang(String doing, double seconds, long bytesReceived) throws IOException {
        return new RunFailure(
                Status.TIMEOUT,
                log.after("still " + doing + " after " + Text.plain(seconds) + " s"
                        + (bytesReceived == 0
                                ? ", with nothing sent (too slow, or no flush?)"
                                : ", with only part of its reply sent (too few values, or no flush?)")));
    }

    private RunFailure failure(String doing, ExecutionException fault) throws IOException {
        if (fault.getCause() instanceof Garbage garbage) {
            return new RunFailure(Status.ERROR, log.after("while " + doing + ", it sent " + garbage.getMessage()));
        }
        if (fault.getCause() instanceof IOException) {
            return end(doing);
        }
        if (fault.getCause() instanceof Error error) {
            throw error;
        }
        throw new IllegalStateException(fault);
    }

    private RunFailure end(String doing) throws IOException {
        OptionalInt status = family.waitFor(SECONDS_TO_END);
        return new RunFailure(
                Status.ERROR,
                log.after((status.isPresent() ? ProcessFamily.describeExit(status.getAsInt()) : "it closed a pipe")
                        + " while " + doing));
    }

    /** A worker that is waiting for a request may end by itself, and so save its profile or flush its log. */
    @Override
    public void close() {
        try (folder;
                family) {
            if (isInStep && !Thread.currentThread().isInterrupted()) {
                family.first().getOutputStream().close();
                family.waitFor(SECONDS_TO_END);
            }
        } catch (IOException e) {
            // It has gone already.
        } finally {
            pipes.shutdownNow();
        }
    }
}
