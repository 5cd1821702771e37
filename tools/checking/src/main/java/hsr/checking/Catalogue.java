package hsr.checking;

import hsr.model.Algorithm;
import hsr.model.BadInputException;
import hsr.model.Parameters;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The algorithms that can be run. */
public record Catalogue(List<Algorithm> algorithms) {
    private static final String OUR_PACKAGES = "hsr.algorithm.";

    public Catalogue {
        algorithms = List.copyOf(algorithms);
    }

    /** All algorithms on the class path. */
    public static Catalogue installed() {
        return new Catalogue(ServiceLoader.load(Algorithm.class).stream()
                .map(ServiceLoader.Provider::get)
                .toList());
    }

    /** Whether it is one of hsr's own algorithms or their variants. A plug-in never is, whatever its class or name. */
    public static boolean isBuiltIn(Algorithm algorithm) {
        Class<?> type = algorithm.getClass();
        return type.getName().startsWith(OUR_PACKAGES) && type.getClassLoader() == Algorithm.class.getClassLoader();
    }

    /** These and more, whose names must be free. */
    public Catalogue with(List<? extends Algorithm> more) {
        requireFree(more.stream().map(Algorithm::name).toList());
        return new Catalogue(Stream.concat(algorithms.stream(), more.stream()).toList());
    }

    /** Refuses names for further entries that are taken, are given twice, or do not fit a command line. */
    public void requireFree(List<String> names) {
        Set<String> taken = algorithms.stream().map(Algorithm::name).collect(Collectors.toCollection(HashSet::new));
        for (String name : names) {
            if (name.isBlank() || name.matches("(?s).*[,:=].*") || !name.equals(name.strip())) {
                throw new BadInputException(
                        "the name '" + name + "' cannot be given on a command line; leave out , : and =");
            }
            if (!taken.add(name)) {
                throw new BadInputException("there is an entry named '" + name + "' already");
            }
        }
    }

    /** The algorithm that a label such as {@code newell:grid=off} names. */
    public Entrant find(String label) {
        String name = Parameters.nameIn(label);
        Algorithm algorithm = algorithms.stream()
                .filter(candidate -> candidate.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException("unknown algorithm '" + name + "'; there are "
                        + algorithms.stream().map(Algorithm::name).collect(Collectors.joining(", "))));
        return new Entrant(label, Parameters.read(label, algorithm::with));
    }

    /** The algorithms in a list such as {@code bsp,newell:grid=off}. A comma before {@code key=} stays in its label. */
    public List<Entrant> findAll(String labels) {
        return labelsIn(labels).stream().map(this::find).toList();
    }

    public static List<String> labelsIn(String list) {
        return Arrays.stream(list.split(",(?![^,:]*=)", -1))
                .map(String::strip)
                .distinct()
                .toList();
    }

    /** The exact algorithm that others are compared with when none is named. */
    public Entrant judge() {
        return find("z-buffer");
    }

    /** The exact algorithm that mostly takes least time to prepare a scene and render it once, in a fresh Java. */
    public Entrant quickestForOneFrame() {
        return find("z-buffer:coarse=on");
    }

    /** The same, where one preparation serves many frames. */
    public Entrant quickestForManyFrames() {
        return find("meshlet");
    }

    /** Every algorithm and every variant that it lists, the exact ones first. */
    public List<Entrant> withVariants() {
        return algorithms.stream()
                .flatMap(algorithm -> Stream.concat(Stream.of(algorithm.name()), algorithm.variants().stream()))
                .map(this::find)
                .sorted(Comparator.comparing(entrant -> !entrant.algorithm().isExact()))
                .toList();
    }

    /** The algorithms that a comparison runs unless others are named. */
    public List<Entrant> defaults() {
        return algorithms.stream()
                .filter(Algorithm::runsByDefault)
                .map(algorithm -> new Entrant(algorithm.name(), algorithm))
                .toList();
    }
}
