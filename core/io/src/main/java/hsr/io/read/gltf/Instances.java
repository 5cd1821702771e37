package hsr.io.read.gltf;

import hsr.io.JsonField;
import hsr.io.read.Transform;
import java.io.IOException;

/** The copies of a node's mesh: one, or those that EXT_mesh_gpu_instancing lists. */
final class Instances {
    private final JsonField attributes;
    private final Document document;
    private final long count;

    Instances(JsonField node, Document document) {
        this.document = document;
        attributes = node.get("extensions").get("EXT_mesh_gpu_instancing").get("attributes");
        count = attributes.keys().stream()
                .mapToLong(name -> document.countOf(attributes.get(name)))
                .max()
                .orElse(1);
    }

    long count() {
        return count;
    }

    /** From the mesh to its node. */
    Transform get(int instance) throws IOException {
        return Transform.of(
                part("TRANSLATION", instance, 0, 0, 0),
                part("ROTATION", instance, 0, 0, 0, 1),
                part("SCALE", instance, 1, 1, 1));
    }

    private double[] part(String name, int instance, double... otherwise) throws IOException {
        JsonField reference = attributes.get(name);
        return reference.exists()
                ? document.accessor(reference, "VEC" + otherwise.length)
                        .requireCount(count)
                        .get(instance)
                : otherwise;
    }
}
