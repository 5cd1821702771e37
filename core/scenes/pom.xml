<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>hsr</groupId>
    <artifactId>hsr-core</artifactId>
    <version>0.3.0-SNAPSHOT</version>
  </parent>

  <artifactId>hsr-scenes</artifactId>
  <description>Seeded built-in scenes.</description>

  <properties>
    <module.name>hsr.scenes</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>hsr</groupId>
      <artifactId>hsr-model</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
