package hsr.programs;

import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/** The process that started this one. */
public final class Parent {
    private static final long NANOS_BETWEEN_LOOKS = 200_000_000;

    private Parent() {}

    /** {@link ProcessHandle#onExit} would wait until a killed parent is reaped; its child is adopted at once. */
    public static void whenGone(Runnable action) {
        Optional<Long> parent = pid();
        Thread watcher = new Thread(
                () -> {
                    while (pid().equals(parent)) {
                        LockSupport.parkNanos(NANOS_BETWEEN_LOOKS);
                    }
                    action.run();
                },
                "hsr-parent");
        watcher.setDaemon(true);
        watcher.start();
    }

    private static Optional<Long> pid() {
        return ProcessHandle.current().parent().filter(ProcessHandle::isAlive).map(ProcessHandle::pid);
    }
}
