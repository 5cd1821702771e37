package hsr.programs;

import hsr.harness.RunFailure;
import hsr.harness.Status;
import hsr.io.AtExit;
import hsr.io.FileFaults;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A process and all that it starts. They are killed when this is closed, or when Java exits. */
public final class ProcessFamily implements AutoCloseable {
    /** A process whose parent has ended is nobody's descendant, but it still has this in its environment. */
    private static final String MARK = "HSR_RUN";

    private static final Path PROCESSES = Path.of("/proc");

    /** Of a process that SIGHUP, SIGINT or SIGTERM ended. */
    private static final Set<Integer> SIGNALLED = Set.of(129, 130, 143);

    private static final long MILLIS_FOR_OWN_SIGNAL = 300;
    private static final long MILLIS_BETWEEN_LOOKS = 20;
    private static final int MOST_ROUNDS = 1000;
    private static final int MOST_LISTINGS = 10;
    private static final Map<Integer, String> SIGNALS =
            Map.of(132, "SIGILL", 134, "SIGABRT", 136, "SIGFPE", 137, "SIGKILL", 139, "SIGSEGV");

    private final AtExit.Held<Process> first;

    private final Log log;

    /**
     * Their standard error goes to the log.
     *
     * @throws RunFailure if the program cannot be started
     */
    public ProcessFamily(ProcessBuilder builder, Log log) {
        this.log = log;
        String mark = UUID.randomUUID().toString();
        builder.environment().put(MARK, mark);
        builder.redirectError(log.redirect());
        try {
            first = AtExit.hold(builder::start, process -> killAll(process, mark, log.file()));
        } catch (IOException e) {
            String reason =
                    String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage());
            throw new RunFailure(
                    Status.UNAVAILABLE,
                    FileFaults.withoutControls(builder.command().get(0)) + " cannot be started: "
                            + reason.replaceFirst("^error=\\d+, ", ""));
        }
    }

    /** Runs a program with no input and all its output in the log. Gives its exit status, or none if it overran. */
    public static OptionalInt run(List<String> words, Log log, double seconds) throws IOException {
        try (ProcessFamily family = new ProcessFamily(new ProcessBuilder(words).redirectOutput(log.redirect()), log)) {
            family.first().getOutputStream().close();
            return family.waitFor(seconds);
        }
    }

    /** As in "it exited with status 139 (SIGSEGV)". */
    public static String describeExit(int status) {
        return "it exited with status " + status
                + (SIGNALS.containsKey(status) ? " (" + SIGNALS.get(status) + ")" : "");
    }

    public Process first() {
        return first.get();
    }

    /** The first process's exit status; empty if it is still running after this long. */
    public OptionalInt waitFor(double seconds) throws IOException {
        Process process = first.get();
        long start = System.nanoTime();
        try {
            while (!process.waitFor(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS)
                    && (System.nanoTime() - start) / 1e9 < seconds) {
                log.trim();
            }
            boolean hasEnded = !process.isAlive();
            if (hasEnded && SIGNALLED.contains(process.exitValue())) {
                awaitOwnSignal();
            }
            AtExit.checkpoint();
            return hasEnded ? OptionalInt.of(process.exitValue()) : OptionalInt.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /** Ctrl-C reaches other processes too, perhaps first, and their end is then no result: this throws instead. */
    public static void awaitOwnSignal() {
        try {
            Thread.sleep(MILLIS_FOR_OWN_SIGNAL);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
        AtExit.checkpoint();
    }

    /** Kills a process and its descendants. Alone, it is for one that a library has started, and so has no mark. */
    public static void kill(ProcessHandle process) {
        if (process.isAlive()) {
            Stream.concat(Stream.of(process), process.descendants()).toList().forEach(ProcessHandle::destroyForcibly);
        }
    }

    @Override
    public void close() {
        first.close();
    }

    private static void killAll(Process process, String mark, Path log) {
        kill(process.toHandle());
        List<ProcessHandle> members = marked(mark, log);
        // One may start another before it dies.
        for (int round = 0; round < MOST_ROUNDS && !members.isEmpty(); round++) {
            members.forEach(ProcessHandle::destroyForcibly);
            members = marked(mark, log);
        }
    }

    /** Only Linux tells. One may start another and end between a listing and the look at it, so this lists again. */
    private static List<ProcessHandle> marked(String mark, Path log) {
        Set<String> seen = new HashSet<>();
        List<ProcessHandle> members = new ArrayList<>();
        for (int listing = 0, known = -1; listing < MOST_LISTINGS && known < seen.size(); listing++) {
            known = seen.size();
            for (String name : Objects.requireNonNullElse(PROCESSES.toFile().list(), new String[0])) {
                if (Character.isDigit(name.charAt(0))
                        && seen.add(name)
                        && (environmentOf(name).contains(MARK + "=" + mark) || printsTo(name, log))) {
                    ProcessHandle.of(Long.parseLong(name)).ifPresent(members::add);
                }
            }
        }
        return members;
    }

    /** One that cleared its environment still does. */
    private static boolean printsTo(String process, Path log) {
        try {
            Path streams = PROCESSES.resolve(process).resolve("fd");
            return Files.readSymbolicLink(streams.resolve("2")).equals(log)
                    || Files.readSymbolicLink(streams.resolve("1")).equals(log);
        } catch (IOException e) {
            return false;
        }
    }

    private static String environmentOf(String process) {
        try {
            return Files.readString(PROCESSES.resolve(process).resolve("environ"), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            // It has ended, or is another user's.
            return "";
        }
    }
}
