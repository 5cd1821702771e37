package hsr.algorithm.opengl;

import hsr.model.Algorithm;
import hsr.model.Job;
import hsr.model.Parameters;
import hsr.model.Renderer;
import hsr.model.Scene;
import hsr.model.UnavailableException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Draws triangle ids with the machine's OpenGL. */
public final class OpenGl implements Algorithm {
    private final OptionalInt number;

    public OpenGl() {
        this(OptionalInt.empty());
    }

    private OpenGl(OptionalInt number) {
        this.number = number;
    }

    @Override
    public Algorithm with(Parameters parameters) {
        return parameters.has("device")
                ? new OpenGl(OptionalInt.of(parameters.integer("device", 0, 0, Context.MOST_DEVICES - 1)))
                : this;
    }

    @Override
    public List<String> variants() {
        try {
            return IntStream.range(0, Context.deviceCount())
                    .mapToObj(k -> "opengl:device=" + k)
                    .toList();
        } catch (UnavailableException e) {
            return List.of();
        }
    }

    @Override
    public String name() {
        return "opengl";
    }

    @Override
    public String summary() {
        return number.isPresent()
                ? "the rasteriser of EGL's device " + number.getAsInt()
                : "the machine's own rasteriser, through EGL: its GPU, or else llvmpipe";
    }

    @Override
    public String departures() {
        return "whatever the driver does; its time includes reading the image back";
    }

    @Override
    public boolean isExact() {
        return false;
    }

    @Override
    public Optional<String> device() {
        return Optional.of(Device.of(number)
                .withPipeline(
                        Runtime.getRuntime().availableProcessors(),
                        gl -> gl.context().device()));
    }

    @Override
    public Renderer prepare(Scene scene, Job job) {
        Device.of(number).withPipeline(job.threads(), gl -> gl.upload(scene));
        return (view, frame) -> {
            frame.checkpoint();
            return Device.of(number).withPipeline(frame.threads(), gl -> {
                frame.noteThreads(gl.context().threads());
                return gl.draw(scene, view);
            });
        };
    }
}
