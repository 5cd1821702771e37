package hsr.checking.plugins;

import hsr.model.Algorithm;
import hsr.model.Job;
import hsr.model.LayerRenderer;
import hsr.model.LayeredAlgorithm;
import hsr.model.Parameters;
import hsr.model.Renderer;
import hsr.model.Scene;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A plug-in's algorithm, or a variant of it, under its entry's name. Its renderers are the plug-in's own. */
sealed class PluggedIn implements Algorithm {
    private static final class Layered extends PluggedIn implements LayeredAlgorithm {
        Layered(String name, LayeredAlgorithm own, Build build) {
            super(name, own, build);
        }

        @Override
        public LayerRenderer prepare(Scene scene, Job job) {
            return (LayerRenderer) super.prepare(scene, job);
        }
    }

    final Build build;
    private final String name;
    private final Algorithm own;

    private PluggedIn(String name, Algorithm own, Build build) {
        this.name = name;
        this.own = own;
        this.build = build;
    }

    static PluggedIn of(String name, Algorithm own, Build build) {
        return own instanceof LayeredAlgorithm layered
                ? new Layered(name, layered, build)
                : new PluggedIn(name, own, build);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Algorithm with(Parameters parameters) {
        return of(name, own.with(parameters), build);
    }

    @Override
    public List<String> variants() {
        return own.variants().stream()
                .map(label -> name + label.substring(Parameters.nameIn(label).length()))
                .toList();
    }

    @Override
    public Renderer prepare(Scene scene, Job job) {
        return own.prepare(scene, job);
    }

    @Override
    public String summary() {
        return own.summary();
    }

    @Override
    public String departures() {
        return own.departures();
    }

    @Override
    public Map<String, String> counterMeanings() {
        return own.counterMeanings();
    }

    @Override
    public List<String> steps() {
        return own.steps();
    }

    @Override
    public boolean isExact() {
        return own.isExact();
    }

    @Override
    public Optional<String> device() {
        return own.device();
    }

    @Override
    public boolean runsByDefault() {
        return own.runsByDefault();
    }
}
