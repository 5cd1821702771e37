package hsr.io.read.threemf;

import hsr.io.JsonField;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLStreamException;

/**
 * What slicers note beside the start part about its objects: their names, and which of their volumes are no surfaces
 * but modifiers, negative volumes, or blockers and enforcers of supports.
 */
final class SlicerSettings {
    /** @param role empty for a surface; else the slicer's word for what it is instead */
    record Label(String name, String role) {
        static final Label NONE = new Label("", "");
    }

    /** Triangles of the object's mesh, with both ends included, as PrusaSlicer writes them. */
    record Range(int first, int last, Label label) {}

    /** A component of the object, or the object itself, by its id, as Bambu Studio and OrcaSlicer write them. */
    record Member(int id, Label label) {}

    record Entry(Label label, List<Range> ranges, List<Member> members) {
        static final Entry NONE = new Entry(Label.NONE, List.of(), List.of());

        /** Volumes that share a mesh share an id, so the position counts first. */
        Label labelOf(int position, int id) {
            return position < members.size() && members.get(position).id == id
                    ? members.get(position).label
                    : members.stream()
                            .filter(member -> member.id == id)
                            .map(Member::label)
                            .findFirst()
                            .orElse(Label.NONE);
        }
    }

    private static final List<String> XML_PARTS =
            List.of("Metadata/Slic3r_PE_model.config", "Metadata/model_settings.config");
    private static final String JSON_PART = "Metadata/PrusaSlicer3_project.json";
    private static final Set<String> SURFACES = Set.of("ModelPart", "normal_part");

    private final Map<Integer, Entry> entries = new HashMap<>();
    private final Map<Integer, String> roles = new HashMap<>();

    SlicerSettings(Archive archive) throws IOException {
        for (String name : XML_PARTS) {
            if (archive.has(name)) {
                archive.read(name, in -> Xml.parse(in, "config", this::readObjects));
            }
        }
        if (archive.has(JSON_PART)) {
            archive.read(JSON_PART, in -> readRoles(JsonField.parse(in)));
        }
    }

    Entry of(int object) {
        return entries.getOrDefault(object, Entry.NONE);
    }

    /** From version 3 on, PrusaSlicer makes each volume an object. */
    String roleOf(int object) {
        return roles.getOrDefault(object, "");
    }

    private SlicerSettings readRoles(JsonField project) {
        for (JsonField object : project.get("objects").items()) {
            for (JsonField volume : object.get("volumes").items()) {
                roles.put(
                        (int) volume.get("id").whole(),
                        roleOf(volume.get("type").text("")));
            }
        }
        return this;
    }

    private static String roleOf(String type) {
        return SURFACES.contains(type) ? "" : type;
    }

    private SlicerSettings readObjects(Xml xml) throws XMLStreamException {
        while (xml.nextChildAt(1, "object")) {
            int id = xml.whole("id");
            // A file that is meant for both families of slicers has both parts.
            Label label = of(id).label;
            List<Range> ranges = new ArrayList<>();
            List<Member> members = new ArrayList<>();
            while (xml.nextChildAt(2)) {
                if (xml.is("metadata")) {
                    label = amended(label, xml);
                } else if (xml.attribute("firstid") != null) {
                    ranges.add(new Range(xml.whole("firstid"), xml.whole("lastid"), readLabel(xml)));
                } else if (xml.is("part")) {
                    members.add(new Member(xml.whole("id"), readLabel(xml)));
                }
            }
            entries.put(id, new Entry(label, ranges.isEmpty() ? of(id).ranges : ranges, members));
        }
        return this;
    }

    private static Label readLabel(Xml xml) throws XMLStreamException {
        Label label = new Label("", roleOf(xml.text("subtype", "")));
        for (int depth = xml.depth(); xml.nextChildAt(depth, "metadata"); ) {
            label = amended(label, xml);
        }
        return label;
    }

    private static Label amended(Label label, Xml metadata) {
        String value = metadata.text("value", "");
        return switch (metadata.text("key", "")) {
            case "name" -> new Label(value, label.role);
            case "volume_type", "part_type" -> new Label(label.name, roleOf(value));
            case "modifier" -> value.equals("1") && label.role.isEmpty() ? new Label(label.name, "modifier") : label;
            default -> label;
        };
    }
}
