package hsr.io.read.gltf;

import com.openize.drako.Draco;
import com.openize.drako.DracoMesh;
import com.openize.drako.DracoPointCloud;
import hsr.model.BadInputException;
import hsr.model.Heap;
import java.lang.management.ManagementFactory;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Runs Drako on a thread of its own, since some damaged data sends it into an endless loop. The limit is on that
 * thread's processor time, so that a busy machine refuses nothing.
 */
final class DracoDecoder {
    private static final long LEAST_NANOS = 2_000_000_000L;

    /** Over twenty times what a mesh with many attributes takes. */
    private static final long NANOS_PER_ELEMENT = 50_000;

    private static final long POLL_MILLIS = 500;

    private DracoDecoder() {}

    static DracoMesh decode(DracoStream stream) {
        byte[] bytes = stream.forDrako();
        FutureTask<DracoPointCloud> task = new FutureTask<>(() -> Draco.decode(bytes));
        Thread thread = new Thread(task, "hsr-draco");
        thread.setDaemon(true);
        thread.start();
        try {
            long allowed = LEAST_NANOS + NANOS_PER_ELEMENT * ((long) stream.triangleCount() + stream.pointCount());
            if (await(task, thread, allowed) instanceof DracoMesh mesh
                    && mesh.getNumFaces() == stream.triangleCount()) {
                return mesh;
            }
            throw undecodable();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof OutOfMemoryError
                    ? new BadInputException("its Draco data is damaged, or Java is " + Heap.shortage("decoding it"), e)
                    : undecodable();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private static DracoPointCloud await(FutureTask<DracoPointCloud> task, Thread thread, long allowedNanos)
            throws ExecutionException, InterruptedException {
        while (true) {
            try {
                return task.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                if (ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) > allowedNanos) {
                    abandon(thread);
                    throw undecodable();
                }
            }
        }
    }

    /** The decoder shares no state, so stopping it is safe. From Java 20 on, it runs until the program ends. */
    @SuppressWarnings({"deprecation", "removal"})
    private static void abandon(Thread thread) {
        if (Runtime.version().feature() < 20) {
            thread.stop();
        }
    }

    /** Drako predicts texture coordinates in too few bits for long edges between finely quantised positions. */
    private static BadInputException undecodable() {
        return new BadInputException("its Draco data is damaged, or has texture coordinates and positions of 16 bits"
                + " or more at a compression level of 7 or more, which cannot always be decoded");
    }
}
