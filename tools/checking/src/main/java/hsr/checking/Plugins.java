package hsr.checking;

import hsr.model.Algorithm;
import hsr.model.BadInputException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** Loads other people's algorithms from jars, or from folders of classes. They run with all of the program's rights. */
public final class Plugins {
    private Plugins() {}

    /**
     * The catalogue with the plug-ins' algorithms added. They share a class loader, so some may be libraries of others.
     */
    public static Catalogue addTo(Catalogue catalogue, List<Path> plugins) {
        if (plugins.isEmpty()) {
            return catalogue;
        }
        String place = String.join(", ", plugins.stream().map(Path::toString).toList());
        ClassLoader loader = new URLClassLoader(
                plugins.stream().map(Plugins::urlOf).toArray(URL[]::new), Algorithm.class.getClassLoader());
        Catalogue all;
        try {
            all = catalogue.with(ServiceLoader.load(Algorithm.class, loader).stream()
                    .filter(provider -> provider.type().getClassLoader() == loader)
                    .map(ServiceLoader.Provider::get)
                    .toList());
        } catch (ServiceConfigurationError | LinkageError e) {
            String cause = e.getMessage() + (e.getCause() == null ? "" : ": " + e.getCause());
            throw new BadInputException("cannot load the plug-in: " + cause.replaceAll("\\s+", " "), e).in(place);
        } catch (BadInputException e) {
            throw e.in(place);
        }
        if (all.algorithms().size() == catalogue.algorithms().size()) {
            throw new BadInputException(
                            "no algorithm found; a plug-in is a jar that names its class in META-INF/services/"
                                    + Algorithm.class.getName())
                    .in(place);
        }
        return all;
    }

    private static URL urlOf(Path plugin) {
        if (!Files.exists(plugin)) {
            throw new BadInputException("no such file").in(plugin);
        }
        try {
            return plugin.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new BadInputException("not a local file", e).in(plugin);
        }
    }
}
