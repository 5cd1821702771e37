package hsr.checking.scenes;

import hsr.model.BadInputException;
import hsr.model.Labels;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** The kinds of trouble. A kind and a seed give the same specimen on every machine. */
public enum Kind implements Generator {
    LAYERS(1, SortableScenes::layers),
    CLOSED_MESHES(1, SortableScenes::closedMeshes),
    CONCAVE_POLYGONS(1, SortableScenes::concavePolygons),
    PIERCING(2, CrossingScenes::piercing),
    CYCLES(2, CrossingScenes::cycles),
    BEHIND_THE_EYE(2, CrossingScenes::behindTheEye),
    SKEW_VIEWS(2, CrossingScenes::skewViews),
    MIRRORED_VIEWS(2, CrossingScenes::mirroredViews),
    LATTICE(3, TiedScenes::lattice),
    THROUGH_SAMPLES(3, TiedScenes::throughSamples),
    T_JUNCTIONS(3, TiedScenes::tJunctions),
    COPLANAR(3, TiedScenes::coplanar),
    VOXELS(3, TiedScenes::voxels),
    DEGENERATE(3, TiedScenes::degenerate),
    NEARLY_COPLANAR(3, ExtremeScenes::nearlyCoplanar),
    NEARLY_TIED(3, ExtremeScenes::nearlyTied),
    SLIVERS(3, ExtremeScenes::slivers),
    EXTREME_SCALES(3, ExtremeScenes::extremeScales);

    public static final int HARDEST_LEVEL = 3;

    private final int level;

    @SuppressWarnings("ImmutableEnumChecker") // The methods above hold no state.
    private final Function<Dice, Specimen> generator;

    Kind(int level, Function<Dice, Specimen> generator) {
        this.level = level;
        this.generator = generator;
    }

    public static List<Kind> of(int level) {
        return Arrays.stream(values()).filter(kind -> kind.level == level).toList();
    }

    /** The kinds in a list of labels, in which {@code level1} to {@code level3} and {@code all} stand for several. */
    public static List<Kind> named(String labels) {
        return named(labels, false);
    }

    /** For a renderer in floats, a level stands only for the kinds that floats can hold. */
    public static List<Kind> named(String labels, boolean inFloats) {
        return Arrays.stream(labels.split(",", -1))
                .map(String::strip)
                .flatMap(label -> {
                    List<Kind> kinds = Arrays.stream(values())
                            .filter(kind -> label.equals(kind.label())
                                    || label.equals("all")
                                    || (label.equals("level" + kind.level) && !(inFloats && kind.needsDoubles())))
                            .toList();
                    if (kinds.isEmpty()) {
                        throw new BadInputException("unknown kind of scene '" + label + "' (see 'hsr list')");
                    }
                    return kinds.stream();
                })
                .distinct()
                .toList();
    }

    @Override
    public boolean needsDoubles() {
        return List.of(NEARLY_COPLANAR, NEARLY_TIED, SLIVERS, EXTREME_SCALES).contains(this);
    }

    @Override
    public int level() {
        return level;
    }

    @Override
    public String label() {
        return Labels.of(this);
    }

    @Override
    public List<Specimen> specimens(long seed) {
        return List.of(generate(seed));
    }

    public Specimen generate(long seed) {
        return generator.apply(new Dice(seed));
    }
}
