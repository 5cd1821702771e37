package hsr.programs.worker;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The workers of one command. Closing this ends all their processes. */
public final class Workers implements AutoCloseable {
    private final double timeoutSeconds;
    private final Queue<Worker> opened = new ConcurrentLinkedQueue<>();

    public Workers(double timeoutSeconds) {
        this.timeoutSeconds = timeoutSeconds;
    }

    /** One with a process of its own. */
    public Worker open(WorkerCommand command) {
        Worker worker = new Worker(command, timeoutSeconds);
        opened.add(worker);
        return worker;
    }

    @Override
    public void close() {
        opened.forEach(Worker::close);
    }
}
