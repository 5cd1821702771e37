package hsr.frames;

import hsr.harness.ViewRequest;
import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Frames that a caller has numbered, to ask for more of their arrays later. They give way when memory is short. */
public final class KeptFrames {
    /** A frame, with what it was asked for by, and what the caller is told of it. */
    public record Kept(Frame frame, ViewRequest request, String description) {}

    private final Map<Long, SoftReference<Kept>> frames = new HashMap<>();

    public Optional<Kept> get(long number) {
        return Optional.ofNullable(frames.get(number)).map(SoftReference::get);
    }

    public void put(long number, Kept frame) {
        frames.put(number, new SoftReference<>(frame));
    }

    public void forget(long number) {
        frames.remove(number);
    }
}
