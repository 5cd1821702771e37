package hsr.io.read.threemf;

import hsr.io.FileFaults;
import hsr.io.read.Source;
import hsr.io.read.Transform;
import hsr.io.read.threemf.Assembly.Placed;
import hsr.io.read.threemf.Part.Reference;
import hsr.io.read.threemf.Part.Resource;
import hsr.io.read.threemf.SlicerSettings.Entry;
import hsr.io.read.threemf.SlicerSettings.Label;
import hsr.io.read.threemf.SlicerSettings.Range;
import hsr.model.BadInputException;
import hsr.model.Vector3;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Follows the build through components and parts, names what it finds, and leaves out what is no surface. */
final class Assembler {
    private static final int MOST_NESTING = 200;

    final Part start;

    private final Archive archive;
    private final Source source;
    private final SlicerSettings settings;
    private final Map<String, Part> parts = new HashMap<>();
    private final IdentityHashMap<Resource, Assembly> assembled = new IdentityHashMap<>();
    private final Set<Resource> open = Collections.newSetFromMap(new IdentityHashMap<>());

    Assembler(Archive archive, String startPath, Source source) throws IOException {
        this.archive = archive;
        this.source = source;
        settings = new SlicerSettings(archive);
        start = partAt(startPath);
    }

    private Part partAt(String path) throws IOException {
        String key = Archive.keyOf(path);
        Part part = parts.get(key);
        if (part == null) {
            part = archive.read(path, in -> Xml.parse(in, "model", xml -> new Part(path, xml, source)));
            parts.put(key, part);
        }
        return part;
    }

    /** The start part's items. The builds of other parts do not count. */
    Assembly build() throws IOException {
        List<Placed> items = new ArrayList<>();
        for (Reference item : start.build) {
            Placed placed = follow(item, start, "");
            items.add(
                    placed.assembly().name.isEmpty()
                            ? new Placed(placed.assembly(), placed.transform(), "object " + item.id())
                            : placed);
        }
        return new Assembly("", null, items);
    }

    private Placed follow(Reference reference, Part from, String name) throws IOException {
        Part part = reference.path().equals(from.path) ? from : partAt(reference.path());
        Resource object = part.objects.get(reference.id());
        if (object == null) {
            throw fault(reference, "there is no object " + reference.id() + " in " + FileFaults.quote(part.path));
        }
        Assembly assembly = assembled.get(object);
        if (assembly == null) {
            if (!open.add(object)) {
                throw fault(reference, "object " + object.id() + " is in a cycle of components");
            }
            requireNesting(open.size(), reference);
            assembly = assemble(object, part);
            requireNesting(assembly.nesting, reference);
            open.remove(object);
            assembled.put(object, assembly);
        }
        double scale = (double) part.micronsPerUnit / from.micronsPerUnit;
        Transform units = new Transform(
                Vector3.X_AXIS.times(scale), Vector3.Y_AXIS.times(scale), Vector3.Z_AXIS.times(scale), Vector3.ZERO);
        return new Placed(assembly, reference.transform().after(units), name);
    }

    private static void requireNesting(int nesting, Reference reference) {
        if (nesting > MOST_NESTING) {
            throw fault(reference, "its nesting is over the limit of " + MOST_NESTING + " components deep");
        }
    }

    private static BadInputException fault(Reference reference, String cause) {
        return new BadInputException(cause).in(reference.place());
    }

    private Assembly assemble(Resource object, Part part) throws IOException {
        boolean isInStart = part.path.equals(start.path);
        Entry entry = isInStart ? settings.of(object.id()) : Entry.NONE;
        String name =
                entry.label().name().isEmpty() ? object.name() : entry.label().name();
        String role = Stream.of(
                        isInStart ? settings.roleOf(object.id()) : "",
                        object.components().isEmpty()
                                ? entry.labelOf(0, object.id()).role()
                                : "",
                        object.role())
                .filter(other -> !other.isEmpty())
                .findFirst()
                .orElse("");
        if (!isSurface(new Label(name, role), "object " + object.id())) {
            return Assembly.EMPTY;
        }
        // An object of one volume is known by its own name, which is the one that a slicer shows.
        boolean namesVolumes = name.isEmpty()
                || entry.members().stream()
                                .filter(member -> member.label().role().isEmpty())
                                .count()
                        > 1
                || entry.ranges().stream()
                                .filter(range -> range.label().role().isEmpty())
                                .count()
                        > 1;
        List<Placed> components = new ArrayList<>();
        for (int position = 0; position < object.components().size(); position++) {
            Reference component = object.components().get(position);
            Label label = entry.labelOf(position, component.id());
            if (isSurface(label, "object " + component.id())) {
                components.add(
                        follow(component, part, namesVolumes || entry.members().isEmpty() ? label.name() : name));
            }
        }
        return new Assembly(name, object.mesh().new Surface(runsOf(object, entry.ranges(), namesVolumes)), components);
    }

    /** Triangles that are in no volume are surfaces too. */
    private List<Mesh.Run> runsOf(Resource object, List<Range> ranges, boolean namesVolumes) {
        int count = object.mesh().triangleCount();
        if (count == 0) {
            return List.of();
        }
        List<Mesh.Run> runs = new ArrayList<>();
        int next = 0;
        for (Range range :
                ranges.stream().sorted(Comparator.comparingInt(Range::first)).toList()) {
            if (range.first() < next || range.last() < range.first() || range.last() >= count) {
                throw new BadInputException("the slicer's settings give object " + object.id()
                        + " a volume of the triangles " + range.first() + " to " + range.last()
                        + ", which overlaps another or is not among its " + count);
            }
            runs.add(new Mesh.Run(next, range.first(), ""));
            next = range.last() + 1;
            if (isSurface(range.label(), "a volume of object " + object.id())) {
                runs.add(new Mesh.Run(
                        range.first(), next, namesVolumes ? range.label().name() : ""));
            }
        }
        runs.add(new Mesh.Run(next, count, ""));
        return runs;
    }

    /** Notes one that is not. */
    private boolean isSurface(Label label, String otherName) {
        if (!label.role().isEmpty()) {
            source.note((label.name().isEmpty() ? otherName : FileFaults.quote(label.name())) + " is of the type "
                    + FileFaults.quote(label.role()) + ", not a surface, and is left out"
                    + (label.role().toLowerCase(Locale.ROOT).startsWith("negative")
                            ? "; what it would cut away remains, unless the slicer exports the model as one mesh"
                            : ""));
        }
        return label.role().isEmpty();
    }
}
