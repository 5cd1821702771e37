package hsr.harness;

import hsr.model.Algorithm;
import java.util.Map;

/** An algorithm in another process. It times its own steps, and is held to its time limit without a {@link Runner}. */
public interface SelfTimed extends Algorithm {
    /** Of the last preparation or frame. */
    StepTime lastStep();

    /** The counts of the last preparation or frame. */
    Map<String, Long> lastCounters();
}
