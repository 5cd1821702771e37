package hsr.algorithm.opengl;

import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One of EGL's devices, with the thread that its context belongs to. */
final class Device {
    private static final Map<OptionalInt, Device> BY_NUMBER = new ConcurrentHashMap<>();

    private final OptionalInt number;
    private final Executor thread = Executors.newSingleThreadExecutor(task -> {
        Thread own = new Thread(task, "hsr-opengl");
        own.setDaemon(true);
        return own;
    });

    /** Used only on that thread. */
    private @Nullable Pipeline pipeline;

    private Device(OptionalInt number) {
        this.number = number;
    }

    /** With no number, the first that works. */
    static Device of(OptionalInt number) {
        return BY_NUMBER.computeIfAbsent(number, Device::new);
    }

    <T> T withPipeline(int threads, Function<Pipeline, T> work) {
        FutureTask<T> task = new FutureTask<>(() -> {
            if (pipeline == null) {
                pipeline = new Pipeline(Context.open(number, threads));
            }
            return work.apply(pipeline);
        });
        thread.execute(task);
        try {
            return task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(e);
        }
    }
}
