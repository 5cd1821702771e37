package hsr.io.read.threemf;

import hsr.io.FileFaults;
import hsr.io.Numbers;
import hsr.io.read.Source;
import hsr.io.read.Transform;
import hsr.model.BadInputException;
import hsr.model.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.xml.stream.XMLStreamException;

/** One model part of the archive: its unit, its objects and its build. */
final class Part {
    /**
     * A build's item, or an object's component.
     *
     * @param path the name of the part that holds the object
     */
    record Reference(String path, int id, Transform transform, String place) {}

    /** @param role empty for a surface; else the file's word for what the object is instead */
    record Resource(int id, String name, String role, Mesh mesh, List<Reference> components) {}

    private static final Map<String, Integer> MICRONS = Map.of(
            "micron", 1, "millimeter", 1000, "centimeter", 10_000, "inch", 25_400, "foot", 304_800, "meter", 1_000_000);

    private static final String SCHEMAS = "http://schemas.microsoft.com/3dmanufacturing/";

    /** Those that are followed, and those that change no geometry. */
    private static final Set<String> KNOWN_EXTENSIONS = Set.of(
            SCHEMAS + "core/2015/02",
            SCHEMAS + "production/2015/06",
            SCHEMAS + "material/2015/02",
            SCHEMAS + "trianglesets/2021/07");

    /** Cura's settings that make a mesh steer the slicing of others. */
    private static final Set<String> CURA_ROLES =
            Set.of("cura:anti_overhang_mesh", "cura:cutting_mesh", "cura:infill_mesh", "cura:support_mesh");

    final String path;
    final int micronsPerUnit;
    final Map<Integer, Resource> objects = new HashMap<>();
    final List<Reference> build = new ArrayList<>();

    private final Palettes palettes;

    Part(String path, Xml xml, Source source) throws XMLStreamException {
        this.path = path;
        palettes = new Palettes(source);
        micronsPerUnit = micronsOf(xml.text("unit", "millimeter"));
        refuseUnknownExtensions(xml);
        while (xml.nextChildAt(1)) {
            if (xml.is("resources")) {
                readResources(xml);
            } else if (xml.is("build")) {
                readReferences(xml, "item", build);
            }
        }
    }

    private static int micronsOf(String unit) {
        Integer microns = MICRONS.get(unit);
        if (microns == null) {
            throw new BadInputException("the unit " + FileFaults.quote(unit)
                    + " is not micron, millimeter, centimeter, inch, foot or meter");
        }
        return microns;
    }

    private static void refuseUnknownExtensions(Xml xml) {
        for (String prefix : wordsOf(xml.text("requiredextensions", ""))) {
            String namespace = xml.namespaceOf(prefix);
            if (!KNOWN_EXTENSIONS.contains(namespace)) {
                throw new BadInputException("the extension "
                        + FileFaults.quote(namespace.replaceFirst("^http://schemas[^/]*/(3dmanufacturing/)?", ""))
                        + " is not supported; export the model without it");
            }
        }
    }

    private static List<String> wordsOf(String text) {
        return Arrays.stream(text.split("\\s+")).filter(word -> !word.isEmpty()).toList();
    }

    private void readResources(Xml xml) throws XMLStreamException {
        for (int depth = xml.depth(); xml.nextChildAt(depth); ) {
            if (xml.is("basematerials") || xml.is("colorgroup")) {
                palettes.read(xml);
            } else if (xml.is("object")) {
                int id = xml.whole("id");
                if (objects.containsKey(id)) {
                    throw new BadInputException("two objects have the id " + id);
                }
                objects.put(id, readObject(xml, id));
            }
        }
    }

    private Resource readObject(Xml xml, int id) throws XMLStreamException {
        String name = xml.text("name", "");
        String role = xml.text("type", "model").equals("other") ? "other" : "";
        int group = xml.whole("pid", Palettes.NONE);
        int index = xml.whole("pindex", 0);
        Mesh mesh = new Mesh();
        List<Reference> components = new ArrayList<>();
        for (int depth = xml.depth(); xml.nextChildAt(depth); ) {
            switch (xml.name()) {
                case "mesh" -> mesh.read(xml, palettes, group, index);
                case "components" -> readReferences(xml, "component", components);
                case "metadatagroup" -> role = curaRole(xml, role);
                case "booleanshape", "displacementmesh", "levelset" -> throw Mesh.unsupported(xml);
                default -> {}
            }
        }
        return new Resource(id, name, role, mesh, components);
    }

    private static String curaRole(Xml xml, String otherwise) throws XMLStreamException {
        String role = otherwise;
        for (int depth = xml.depth(); xml.nextChildAt(depth, "metadata"); ) {
            String key = xml.text("name", "");
            if (CURA_ROLES.contains(key) && xml.content().equalsIgnoreCase("true")) {
                role = key;
            }
        }
        return role;
    }

    private void readReferences(Xml xml, String element, List<Reference> into) throws XMLStreamException {
        for (int depth = xml.depth(); xml.nextChildAt(depth, element); ) {
            String other = Objects.requireNonNullElse(xml.extension("path"), "");
            into.add(new Reference(
                    other.isEmpty() ? path : other,
                    xml.whole("objectid"),
                    transformOf(xml.text("transform", "")),
                    FileFaults.printable(path) + ": " + xml.place()));
        }
    }

    private static Transform transformOf(String text) {
        double[] m = wordsOf(text).stream().mapToDouble(Numbers::finite).toArray();
        if (m.length == 0) {
            return Transform.IDENTITY;
        }
        if (m.length != 12) {
            throw new BadInputException("a transform must have 12 numbers, not " + m.length);
        }
        return new Transform(
                new Vector3(m[0], m[1], m[2]),
                new Vector3(m[3], m[4], m[5]),
                new Vector3(m[6], m[7], m[8]),
                new Vector3(m[9], m[10], m[11]));
    }
}
