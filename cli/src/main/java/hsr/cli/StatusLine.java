package hsr.cli;

import hsr.io.Text;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.Supplier;

/** One line on a terminal that says what is going on, once that has taken a while. Other output wipes it first. */
final class StatusLine implements AutoCloseable {
    private static final long QUIET_MILLIS = 1000;
    private static final long TICK_MILLIS = 250;
    private static final int WIDTH = 78;

    private final PrintWriter terminal;
    private final Timer timer = new Timer("hsr-status", true);
    private final long start = System.nanoTime();
    private volatile Supplier<String> doing = () -> "working";
    private int shownLength;
    private boolean isHeldBack;

    /** It shows nothing until it is started. */
    StatusLine(PrintWriter terminal) {
        this.terminal = terminal;
    }

    /** Java itself tells only whether standard input and output are both a terminal. */
    @SuppressWarnings("SystemConsoleNull") // True only of Java 22 to 24, which are left out.
    static boolean isStandardErrorATerminal() {
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString().matches("/dev/(pts/|tty).*");
        } catch (IOException e) {
            return System.console() != null
                    && !List.of(22, 23, 24).contains(Runtime.version().feature());
        }
    }

    void start() {
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        draw();
                    }
                },
                QUIET_MILLIS,
                TICK_MILLIS);
    }

    void show(String text) {
        doing = () -> text;
    }

    /** The text is asked for whenever the line is drawn, on another thread. */
    void show(Supplier<String> text) {
        doing = text;
    }

    synchronized void draw() {
        if (!isHeldBack) {
            String text = "[" + Text.duration((System.nanoTime() - start) / 1e9) + "] "
                    + doing.get().replaceAll("\\p{C}", "?");
            wipe();
            shownLength = Math.min(WIDTH, text.length());
            terminal.print(text.substring(0, shownLength));
            terminal.flush();
        }
    }

    private void wipe() {
        if (shownLength > 0) {
            terminal.print("\r" + " ".repeat(shownLength) + "\r");
            terminal.flush();
            shownLength = 0;
        }
    }

    /** A writer that keeps this line out of the way of its own. */
    PrintWriter beside(PrintWriter out) {
        return new PrintWriter(
                new FilterWriter(out) {
                    @Override
                    public void write(String text, int offset, int length) throws IOException {
                        synchronized (StatusLine.this) {
                            wipe();
                            super.write(text, offset, length);
                            flush();
                            isHeldBack = length == 0 ? isHeldBack : text.charAt(offset + length - 1) != '\n';
                        }
                    }
                },
                true);
    }

    @Override
    public synchronized void close() {
        timer.cancel();
        isHeldBack = true;
        wipe();
    }
}
