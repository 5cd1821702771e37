<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>hsr</groupId>
    <artifactId>hsr-parent</artifactId>
    <version>0.3.0-SNAPSHOT</version>
  </parent>

  <artifactId>hsr-core</artifactId>
  <packaging>pom</packaging>
  <description>What all algorithms and commands share.</description>

  <modules>
    <module>model</module>
    <module>scenes</module>
    <module>io</module>
    <module>harness</module>
    <module>programs</module>
    <module>bom</module>
  </modules>
</project>
